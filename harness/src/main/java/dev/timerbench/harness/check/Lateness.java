package dev.timerbench.harness.check;

import dev.timerbench.harness.results.Cost;
import java.util.Map;

/** How late the timers that fired were. An early one counts as negative. */
public final class Lateness {
  private long count;
  private double sum;
  private long worst;
  private double worstShare;

  void add(long late, long delay) {
    count++;
    sum += (double) late;
    if (late > 0) {
      worst = Math.max(worst, late);
      worstShare = Math.max(worstShare, (double) late / (double) delay);
    }
  }

  /** Returns the costs; none if nothing fired. */
  public Map<Cost, Double> costs() {
    return count == 0
        ? Map.of()
        : Map.of(
            Cost.LATE_MEAN_TICKS,
            sum / (double) count,
            Cost.LATE_MAX_TICKS,
            (double) worst,
            Cost.LATE_MAX_PERCENT,
            100 * worstShare);
  }
}
