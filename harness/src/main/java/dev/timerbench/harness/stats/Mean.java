package dev.timerbench.harness.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.Precision;

/**
 * A mean of independent replicates, and how well they fix it, for Student's t.
 *
 * @param variance of the mean; NaN if there were too few replicates to measure it
 * @param degrees of freedom
 */
public record Mean(double value, double variance, double degrees) {
  public static final int LEAST_REPLICATES = 3;
  static final double CONFIDENCE = 0.95;

  private record Quantile(double degrees, double confidence) {}

  /** Each takes a search, and a run asks for the same few at every step. */
  private static final Map<Quantile, Double> QUANTILES = new ConcurrentHashMap<>();

  static Mean of(double... replicates) {
    int count = replicates.length;
    return new Mean(
        StatUtils.mean(replicates),
        count < LEAST_REPLICATES ? Double.NaN : StatUtils.variance(replicates) / count,
        count - 1);
  }

  /** Returns the mean of independent means. */
  static Mean ofAll(List<Mean> means) {
    return means.stream().reduce(Mean::plus).orElseThrow().times(1.0 / means.size());
  }

  Mean minus(Mean other) {
    return plus(other.times(-1));
  }

  Mean movedTo(double newValue) {
    return new Mean(newValue, variance, degrees);
  }

  /** The degrees of freedom are Welch and Satterthwaite's. */
  private Mean plus(Mean other) {
    double sum = variance + other.variance;
    double spread = variance * variance / degrees + other.variance * other.variance / other.degrees;
    return new Mean(value + other.value, sum, spread > 0 ? sum * sum / spread : degrees);
  }

  private Mean times(double factor) {
    return new Mean(factor * value, factor * factor * variance, degrees);
  }

  Estimate estimate(double confidence) {
    if (Double.isNaN(variance)) {
      return Estimate.withoutInterval(value);
    }
    double t = QUANTILES.computeIfAbsent(
        new Quantile(Precision.round(degrees, 1), confidence),
        key -> new TDistribution(null, key.degrees())
            .inverseCumulativeProbability((1 + key.confidence()) / 2));
    double margin = t * Math.sqrt(variance);
    return new Estimate(value, value - margin, value + margin);
  }
}
