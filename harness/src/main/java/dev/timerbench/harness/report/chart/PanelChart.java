package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.ui.Drawable;
import org.jfree.chart.ui.RectangleEdge;

/**
 * A small plot for each subject, with a y axis of its own, so that no subject's line hides or
 * flattens another's. Each has the same two series, and the second is drawn smaller, on the first.
 */
public record PanelChart(Caption caption, Scale x, Scale y, List<Panel> panels) implements Chart {
  private static final int TITLE_HEIGHT = 20;
  private static final int PLOT_HEIGHT = 84;
  private static final int PANEL_HEIGHT = TITLE_HEIGHT + PLOT_HEIGHT + Plots.AXIS_HEIGHT + 6;
  private static final int LEAST_WIDTH = 240;

  /** One subject. */
  public record Panel(String title, List<Series> series) {}

  @Override
  public Layout layout(int width) {
    int columns = Math.max(1, width / LEAST_WIDTH);
    Drawable grid = (g, area) -> {
      for (int i = 0; i < panels.size(); i++) {
        int row = i / columns;
        draw(
            g,
            panels.get(i),
            area.getX() + (double) (i % columns) * width / columns,
            area.getY() + row * PANEL_HEIGHT,
            width / columns);
      }
    };
    return Layout.drawn(
        grid,
        Math.ceilDiv(panels.size(), columns) * PANEL_HEIGHT,
        List.of(new Legend(panels.getFirst().series, RectangleEdge.TOP, width)));
  }

  @Override
  public Data data() {
    return Series.data(
        x,
        y,
        panels.stream()
            .flatMap(panel -> panel.series.stream()
                .map(one -> new Series(nameOf(panel, one), one.style(), one.samples())))
            .toList());
  }

  private void draw(Graphics2D g, Panel panel, double left, double top, int width) {
    Text.BOLD.drawLeft(g, Text.BOLD.fit(panel.title, width), left, top + TITLE_HEIGHT / 2.0);
    CurvePlot plot = new CurvePlot(x, y, panel.series, width, PLOT_HEIGHT);
    plot.getRangeAxis().setFixedDimension(62);
    for (Series one : panel.series) {
      plot.addMarkedLine(
          one, List.of(nameOf(panel, one)), one.equals(panel.series.getLast()) ? 0.8 : 1.5);
    }
    plot.draw(
        g,
        new Rectangle2D.Double(left, top + TITLE_HEIGHT, width - 6, plot.fullHeight()),
        null,
        null,
        null);
  }

  private static String nameOf(Panel panel, Series one) {
    return panel.title + ", " + one.name();
  }
}
