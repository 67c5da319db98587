package dev.timerbench.harness.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/**
 * Intervals that include the variation between forks.
 *
 * <p>One or two forks say little of how forks vary, so a cell borrows from the run: it resamples
 * how far forks fell from their cell's mean, as log ratios, from its own forks and from all cells'.
 */
public final class Bootstrap {
  private static final int RESAMPLES = 1000;

  /** The pool counts for as much as this many of a cell's own repeats. */
  private static final double POOL_WEIGHT = 3;

  /** Every pool starts with this many forks that vary by its assumed deviation. */
  private static final int ASSUMED_FORKS = 10;

  private final double[] pool;

  /** Pools the forks of a run's cells; each fork is a list of positive samples. */
  public Bootstrap(List<List<List<Double>>> cells, double assumedDeviation) {
    double[] seen =
        cells.stream().flatMapToDouble(forks -> Arrays.stream(residuals(forks))).toArray();

    NormalDistribution assumed = new NormalDistribution(null, 0, assumedDeviation);
    pool = DoubleStream.concat(
            Arrays.stream(seen),
            IntStream.range(0, ASSUMED_FORKS)
                .mapToDouble(i -> assumed.inverseCumulativeProbability((i + 0.5) / ASSUMED_FORKS)))
        .toArray();
  }

  public Estimate estimate(List<List<Double>> forks) {
    double[] own = residuals(forks);
    double ownShare = (forks.size() - 1) / (forks.size() - 1 + POOL_WEIGHT);
    double[] means = means(forks);
    RandomGenerator random = new MersenneTwister(forks.hashCode());
    double[] errors = new double[RESAMPLES];
    for (int resample = 0; resample < RESAMPLES; resample++) {
      for (int fork = 0; fork < means.length; fork++) {
        double[] source = random.nextDouble() < ownShare ? own : pool;
        double between = source[random.nextInt(source.length)] * (random.nextBoolean() ? 1 : -1);
        double within = Math.log(resampledMean(forks.get(fork), random) / means[fork]);
        errors[resample] += (between + within) / means.length;
      }
    }
    double mean = StatUtils.mean(means);
    Percentile percentiles = new Percentile();
    percentiles.setData(errors);
    return new Estimate(
        mean,
        mean * Math.exp(percentiles.evaluate(2.5)),
        mean * Math.exp(percentiles.evaluate(97.5)));
  }

  private static double resampledMean(List<Double> samples, RandomGenerator random) {
    double sum = 0;
    for (int i = 0; i < samples.size(); i++) {
      sum += samples.get(random.nextInt(samples.size()));
    }
    return sum / samples.size();
  }

  private static double[] residuals(List<List<Double>> forks) {
    if (forks.size() < 2) {
      return new double[0];
    }
    double[] logs = Arrays.stream(means(forks)).map(Math::log).toArray();
    double centre = StatUtils.mean(logs);
    // Forks lie closer to their own mean than to the true one, by this factor.
    double widening = Math.sqrt(logs.length / (logs.length - 1.0));
    return Arrays.stream(logs).map(log -> (log - centre) * widening).toArray();
  }

  private static double[] means(List<List<Double>> forks) {
    return forks.stream()
        .mapToDouble(
            samples -> samples.stream().mapToDouble(sample -> sample).average().orElseThrow())
        .toArray();
  }
}
