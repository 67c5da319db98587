package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Ink.Text;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * A grid coloured by who leads in each tile. A tie has only the markers of those who share it,
 * since any fill would be some leader's colour.
 *
 * @param tiles row by row
 */
public record GridChart(
    Caption caption, Side across, Side down, List<List<Tile>> tiles, Palette palette)
    implements Chart {
  private static final int ROW = 42;
  private static final int MARKER_PITCH = 12;

  /** The title and labels of the columns, or of the rows. */
  public record Side(String title, List<String> labels) {}

  /** The leaders, fastest first, and a few characters about their lead. */
  public record Tile(List<String> leaders, String note) {}

  @Override
  public int draw(Graphics2D g, int width) {
    double labels = Math.min(width * 0.25, Text.PLAIN.widest(down.labels.stream()));
    double left = labels + 6;
    double pitch = (width - left) / across.labels.size();
    int top = Ink.LINE_HEIGHT + 4;
    Text.BOLD.draw(g, Text.BOLD.fit(down.title, width), 0, 9, 0);
    for (int row = 0; row < tiles.size(); row++) {
      double y = top + row * ROW;
      Text.PLAIN.draw(g, Text.PLAIN.fit(down.labels.get(row), labels), labels, y + ROW / 2.0, 1);
      for (int column = 0; column < across.labels.size(); column++) {
        tile(
            g,
            tiles.get(row).get(column),
            new Rectangle2D.Double(left + column * pitch, y, pitch - 2, ROW - 2));
      }
    }
    int bottom = top + tiles.size() * ROW;
    int stride = (int) Math.ceil((Text.PLAIN.widest(across.labels.stream()) + 3) / pitch);
    for (int column = 0; column < across.labels.size(); column += stride) {
      Text.PLAIN.draw(g, across.labels.get(column), left + (column + 0.5) * pitch, bottom + 9, 0.5);
    }
    Text.BOLD.draw(
        g,
        Text.BOLD.fit(across.title, width - left),
        left + pitch * across.labels.size() / 2,
        bottom + 27,
        0.5);
    List<Series> leaders = tiles.stream()
        .flatMap(List::stream)
        .flatMap(tile -> tile.leaders.stream())
        .distinct()
        .sorted()
        .map(name -> new Series(name, palette.style(name), List.of()))
        .toList();
    return new Legend(leaders).draw(g, 0, bottom + Plots.FOOT, width);
  }

  private void tile(Graphics2D g, Tile tile, Rectangle2D box) {
    List<String> leaders = tile.leaders;
    double x = box.getCenterX();
    boolean alone = leaders.size() == 1;
    if (alone) {
      Ink.fill(g, box, palette.style(leaders.get(0)).tint(0.36));
    } else {
      Ink.stroke(g, box, Ink.GRID, 1);
    }
    if (leaders.isEmpty()) {
      Text.NOTE.draw(g, tile.note, x, box.getCenterY(), 0.5);
      return;
    }
    double upper = box.getMinY() + 12;
    double lower = box.getMinY() + 28;
    if (alone && Text.PLAIN.width(leaders.get(0)) <= box.getWidth() - 2) {
      Text.PLAIN.draw(g, leaders.get(0), x, upper, 0.5);
      palette.style(leaders.get(0)).marker(g, x - Text.BOLD.width(tile.note) / 2 - 2, lower);
      Text.BOLD.draw(g, tile.note, x + 8, lower, 0.5);
      return;
    }
    int shown = Math.min(leaders.size(), Math.max(1, (int) box.getWidth() / MARKER_PITCH));
    for (int i = 0; i < shown; i++) {
      palette.style(leaders.get(i)).marker(g, x + (i - (shown - 1) / 2.0) * MARKER_PITCH, upper);
    }
    Text type = alone ? Text.BOLD : Text.NOTE;
    if (type.width(tile.note) <= box.getWidth()) {
      type.draw(g, tile.note, x, lower, 0.5);
    }
  }
}
