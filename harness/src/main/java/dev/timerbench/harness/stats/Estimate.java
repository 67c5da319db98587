package dev.timerbench.harness.stats;

/** A figure with its 95% interval, whose ends are NaN if there were too few replicates for one. */
public record Estimate(double mean, double low, double high) {
  public static Estimate withoutInterval(double value) {
    return new Estimate(value, Double.NaN, Double.NaN);
  }

  public boolean hasInterval() {
    return !Double.isNaN(low);
  }

  Estimate notBelowZero() {
    return new Estimate(Math.max(0, mean), Math.max(0, low), Math.max(0, high));
  }

  Estimate exp() {
    return new Estimate(Math.exp(mean), Math.exp(low), Math.exp(high));
  }
}
