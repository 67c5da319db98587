package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Ink.Text;
import java.awt.Graphics2D;
import java.util.List;

/** PrintableText beside their styles, in as many columns as fit. */
record Legend(List<Series> entries) {
  private static final int SAMPLE = 28;
  private static final int ROW = 18;

  int columnWidth() {
    return SAMPLE + (int) Text.PLAIN.widest(entries.stream().map(Series::name)) + 4;
  }

  /** Returns the y below it. */
  int draw(Graphics2D g, int left, int top, int width) {
    int columns = Math.max(1, width / (columnWidth() + 6));
    int rows = (entries.size() + columns - 1) / columns;
    int pitch = width / columns;
    for (int i = 0; i < entries.size(); i++) {
      int x = left + i / rows * pitch;
      int y = top + i % rows * ROW + ROW / 2;
      entries.get(i).style().sample(g, x + 11, y);
      Text.PLAIN.draw(g, Text.PLAIN.fit(entries.get(i).name(), pitch - SAMPLE), x + SAMPLE, y, 0);
    }
    return top + rows * ROW;
  }
}
