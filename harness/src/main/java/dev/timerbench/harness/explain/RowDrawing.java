package dev.timerbench.harness.explain;

import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Graphics2D;
import java.util.List;

/** Timers side by side, in as many lines as they need: a list, an array, or one slot of a wheel. */
record RowDrawing(List<Placed> timers, boolean linked, TimerBoxes boxes, double width)
    implements PartDrawing {
  private static final int LINE_HEIGHT = TimerBoxes.HEIGHT + 8;

  @Override
  public double height() {
    return Math.ceilDiv(timers.size(), perLine()) * (LINE_HEIGHT + (linked ? 0 : 14));
  }

  @Override
  public void draw(Graphics2D g) {
    for (int i = 0; i < timers.size(); i++) {
      int line = i / perLine();
      double x = 2 + (i % perLine()) * (boxes.width + TimerBoxes.GAP) + boxes.width / 2;
      double y = line * (LINE_HEIGHT + (linked ? 0 : 14)) + LINE_HEIGHT / 2.0;
      boxes.draw(g, timers.get(i), x, y);
      if (!linked) {
        Text.NOTE.drawCentred(g, Integer.toString(i), x, y + 28);
      } else if (i + 1 < timers.size()) {
        Text.PLAIN.drawCentred(g, "→", x + (boxes.width + TimerBoxes.GAP) / 2, y);
      }
    }
  }

  private int perLine() {
    return Math.max(1, (int) (width / (boxes.width + TimerBoxes.GAP)));
  }
}
