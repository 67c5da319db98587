package dev.timerbench.harness.analysis;

/** A figure with its 95% interval, whose ends are NaN if there were too few replicates for one. */
public record Estimate(double mean, double low, double high) {
  public static Estimate withoutInterval(double value) {
    return new Estimate(value, Double.NaN, Double.NaN);
  }

  public boolean hasInterval() {
    return !Double.isNaN(low);
  }

  Estimate exp() {
    return new Estimate(Math.exp(mean), Math.exp(low), Math.exp(high));
  }
}
