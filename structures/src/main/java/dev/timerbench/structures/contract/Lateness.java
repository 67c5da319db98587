package dev.timerbench.structures.contract;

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

  public long firings() {
    return count;
  }

  public double meanTicks() {
    return sum / (double) count;
  }

  public long worstTicks() {
    return worst;
  }

  /** Returns the worst lateness as a share of that timer's delay. */
  public double worstShare() {
    return worstShare;
  }
}
