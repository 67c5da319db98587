package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Ink.Text;
import dev.timerbench.harness.report.chart.Ruler.Tick;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/** JFreeChart plots in the theme. Both axes run from 0 to 1, as a {@link Ruler} places values. */
final class Plots {
  /** The room that ticks and a title take below a plot. */
  static final int FOOT = 42;

  private Plots() {}

  /** Returns a plot that fills the area it is drawn in, with its axes outside that area. */
  static XYPlot create(String xTitle, List<Tick> xTicks, List<Tick> yTicks) {
    XYPlot plot = new XYPlot(
        null,
        axis(xTitle, xTicks, TextAnchor.TOP_CENTER),
        axis("", yTicks, TextAnchor.CENTER_RIGHT),
        new XYLineAndShapeRenderer());
    plot.setInsets(RectangleInsets.ZERO_INSETS);
    plot.setFixedDomainAxisSpace(new AxisSpace());
    plot.setFixedRangeAxisSpace(new AxisSpace());
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setDomainGridlinePaint(Ink.GRID);
    plot.setRangeGridlinePaint(Ink.GRID);
    plot.setDomainGridlineStroke(new BasicStroke(1));
    plot.setRangeGridlineStroke(new BasicStroke(1));
    return plot;
  }

  static void draw(Graphics2D g, XYPlot plot, Rectangle2D area) {
    plot.draw(g, area.getBounds2D(), null, null, null);
  }

  static List<Tick> ticksAcross(Ruler ruler, double width) {
    return ruler.ticks(width, label -> Text.PLAIN.width(label) + 9);
  }

  private static NumberAxis axis(String title, List<Tick> ticks, TextAnchor anchor) {
    NumberAxis axis = new NumberAxis(PrintableText.printable(title)) {
      @Override
      public List<NumberTick> refreshTicks(
          Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
        return ticks.stream()
            .map(tick -> new NumberTick(
                tick.place(), PrintableText.printable(tick.label()), anchor, anchor, 0))
            .toList();
      }
    };
    axis.setRange(0, 1);
    axis.setLabelFont(Text.PLAIN.font);
    axis.setLabelPaint(Ink.TEXT);
    axis.setTickLabelFont(Text.PLAIN.font);
    axis.setTickLabelPaint(Ink.MUTED);
    axis.setTickLabelInsets(new RectangleInsets(4, 4, 2, 4));
    axis.setTickMarksVisible(false);
    axis.setAxisLinePaint(Ink.MUTED);
    return axis;
  }
}
