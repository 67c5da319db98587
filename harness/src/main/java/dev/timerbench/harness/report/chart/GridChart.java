package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.annotations.XYDrawableAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.ui.Drawable;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.xy.DefaultXYZDataset;

/**
 * A grid coloured by who leads in each tile. A tie has only the markers of those who share it,
 * since any fill would be some leader's colour.
 *
 * @param tiles row by row
 */
public record GridChart(
    Caption caption, Side across, Side down, List<List<Tile>> tiles, Palette palette)
    implements Chart {
  private static final int ROW_HEIGHT = 42;
  private static final int MARKER_PITCH = 12;

  /** The title and labels of the columns, or of the rows. */
  public record Side(String title, List<String> labels) {}

  /** The leaders, fastest first, and a few characters about their lead. */
  public record Tile(List<String> leaders, String note) {}

  @Override
  public Layout layout(int width) {
    double labelWidth = Math.min(width * 0.25, Text.PLAIN.widest(down.labels.stream()));
    ValueAxis rows = Plots.labelAxis(down.labels.stream(), labelWidth);
    rows.setInverted(true);
    rows.setFixedDimension(labelWidth + 6);
    double gridWidth = width - rows.getFixedDimension();
    ValueAxis columns = Plots.labelAxis(across.labels.stream(), gridWidth);
    columns.setLabel(Text.BOLD.fit(across.title, gridWidth));
    columns.setLabelFont(Text.BOLD.font);
    columns.setFixedDimension(Plots.AXIS_HEIGHT);
    XYPlot plot = Plots.applyTheme(new XYPlot(null, columns, rows, null));
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinesVisible(false);
    plot.setBackgroundPaint(Theme.GRID);
    addTiles(plot, gridWidth / across.labels.size());
    List<Series> leaders = tiles.stream()
        .flatMap(List::stream)
        .flatMap(tile -> tile.leaders.stream())
        .distinct()
        .sorted()
        .map(name -> new Series(name, palette.style(name), List.of()))
        .toList();
    return new Layout(
        plot,
        tiles.size() * ROW_HEIGHT + Plots.AXIS_HEIGHT,
        List.of(Text.BOLD.paragraph(down.title), new Legend(leaders, RectangleEdge.BOTTOM, width)));
  }

  @Override
  public Data data() {
    List<List<?>> rows = new ArrayList<>();
    for (int row = 0; row < tiles.size(); row++) {
      for (int column = 0; column < across.labels.size(); column++) {
        Tile tile = tiles.get(row).get(column);
        rows.add(List.of(
            down.labels.get(row),
            across.labels.get(column),
            String.join(" ", tile.leaders),
            tile.note));
      }
    }
    return new Data(List.of(down.title, across.title, "leaders", "lead"), rows);
  }

  private void addTiles(XYPlot plot, double pitch) {
    DefaultXYZDataset dataset = new DefaultXYZDataset();
    LookupPaintScale colours = new LookupPaintScale(0, Integer.MAX_VALUE, Color.WHITE);
    for (int row = 0; row < tiles.size(); row++) {
      for (int column = 0; column < across.labels.size(); column++) {
        Tile tile = tiles.get(row).get(column);
        int index = dataset.getSeriesCount();
        dataset.addSeries(index, new double[][] {{column}, {row}, {index}});
        boolean alone = tile.leaders.size() == 1;
        colours.add(index, alone ? palette.style(tile.leaders.getFirst()).tint(0.36) : Color.WHITE);
        Drawable label = (g, box) -> drawLabel(g, tile, box);
        plot.addAnnotation(new XYDrawableAnnotation(column, row, pitch - 2, ROW_HEIGHT, label));
      }
    }
    XYBlockRenderer renderer = new XYBlockRenderer();
    renderer.setPaintScale(colours);
    renderer.setBlockWidth(1 - 3 / pitch);
    renderer.setBlockHeight(1 - 3.0 / ROW_HEIGHT);
    plot.setDataset(dataset);
    plot.setRenderer(renderer);
  }

  /** JFreeChart's item labels hold no markers, and do not shorten to fit a tile. */
  private void drawLabel(Graphics2D g, Tile tile, Rectangle2D box) {
    List<String> leaders = tile.leaders;
    double x = box.getCenterX();
    double upper = box.getCenterY() - 8;
    double lower = box.getCenterY() + 8;
    boolean alone = leaders.size() == 1;
    if (alone && Text.PLAIN.width(leaders.getFirst()) <= box.getWidth() - 2) {
      Text.PLAIN.drawCentred(g, leaders.getFirst(), x, upper);
      palette
          .style(leaders.getFirst())
          .drawMarker(g, x - Text.BOLD.width(tile.note) / 2 - 2, lower);
      Text.BOLD.drawCentred(g, tile.note, x + 8, lower);
      return;
    }
    int shown = Math.min(leaders.size(), Math.max(1, (int) box.getWidth() / MARKER_PITCH));
    for (int i = 0; i < shown; i++) {
      double offset = (i - (shown - 1) / 2.0) * MARKER_PITCH;
      palette.style(leaders.get(i)).drawMarker(g, x + offset, upper);
    }
    Text type = alone ? Text.BOLD : Text.NOTE;
    if (leaders.isEmpty() || type.width(tile.note) <= box.getWidth()) {
      type.drawCentred(g, tile.note, x, leaders.isEmpty() ? box.getCenterY() : lower);
    }
  }
}
