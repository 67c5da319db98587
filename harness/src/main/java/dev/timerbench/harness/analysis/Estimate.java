package dev.timerbench.harness.analysis;

/** A mean with its 95% interval. */
public record Estimate(double mean, double low, double high) {
  /** Code layout alone moves a time by this much, however often it is repeated. */
  private static final double LEAST_MARGIN = 1.03;

  /** Returns whether this is lower than another by more than the noise. */
  public boolean beats(Estimate other) {
    return high < other.low && mean * LEAST_MARGIN < other.mean;
  }
}
