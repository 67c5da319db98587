package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Outcome;
import java.util.Optional;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** A figure with its 95% interval, whose ends are NaN if there were too few replicates for one. */
public record Estimate(double mean, double low, double high) {
  public static final Estimate NONE = withoutInterval(Double.NaN);

  /** Returns the mean of a metric over a cell's replicates, if any has it. */
  public static Optional<Estimate> of(Outcome outcome, Metric metric) {
    double[] means = outcome.means(metric);
    return means.length == 0
        ? Optional.empty()
        : Optional.of(Mean.of(means).estimate(Mean.CONFIDENCE));
  }

  /**
   * Returns the median over the replicates, which one fork cannot pull far; NaN if there are none.
   */
  public static double median(Outcome outcome, Metric metric) {
    return new Median().evaluate(outcome.means(metric));
  }

  public static Estimate withoutInterval(double value) {
    return new Estimate(value, Double.NaN, Double.NaN);
  }

  public boolean hasInterval() {
    return !Double.isNaN(low);
  }

  public Estimate notBelowZero() {
    return new Estimate(Math.max(0, mean), Math.max(0, low), Math.max(0, high));
  }

  public Estimate times(double factor) {
    return new Estimate(factor * mean, factor * low, factor * high);
  }

  Estimate exp() {
    return new Estimate(Math.exp(mean), Math.exp(low), Math.exp(high));
  }
}
