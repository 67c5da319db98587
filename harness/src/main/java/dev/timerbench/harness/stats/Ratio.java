package dev.timerbench.harness.stats;

import dev.timerbench.harness.record.Replicate;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * One time over another.
 *
 * @param log its logarithm
 * @param replicates how many it rests on, on the side that has fewer
 */
public record Ratio(Mean log, int replicates) {
  /**
   * Looking again and again until an interval excludes 1 would find false winners. So a close call
   * is sampled until its verdict also holds at this confidence.
   */
  private static final double CONFIDENCE_TO_STOP = 0.999;

  private static final double POWER = 0.8;

  /** Compares two rivals, fork by fork where they took turns, so that drift cancels. */
  public static Ratio of(CellTime row, CellTime baseline) {
    DoubleStream.Builder logs = DoubleStream.builder();
    for (int i = 0; i < row.replicates(); i++) {
      int shared = ArrayUtils.indexOf(baseline.races, row.races[i]);
      if (shared >= 0 && row.races[i] != Replicate.NO_RACE) {
        logs.add(Math.log(row.times[i] / baseline.times[shared]));
      }
    }
    double[] paired = logs.build().toArray();
    // Rivals that can no longer share a JVM must not be left with their first few forks.
    int fewer = Math.min(row.replicates(), baseline.replicates());
    return paired.length >= Math.max(Mean.LEAST_REPLICATES, (fewer + 1) / 2)
        ? new Ratio(Mean.of(paired), paired.length)
        : unpaired(row, baseline);
  }

  /** Compares times that were measured apart, with all of their drift in the interval. */
  static Ratio unpaired(CellTime row, CellTime baseline) {
    return new Ratio(
        row.logTime().minus(baseline.logTime()), Math.min(row.replicates(), baseline.replicates()));
  }

  /** Returns the geometric mean of ratios from different forks. */
  public static Ratio overall(List<Ratio> ratios) {
    return new Ratio(
        Mean.ofAll(ratios.stream().map(Ratio::log).toList()),
        ratios.stream().mapToInt(Ratio::replicates).min().orElseThrow());
  }

  public Estimate estimate() {
    return estimate(Mean.CONFIDENCE);
  }

  private Estimate estimate(double confidence) {
    return log.estimate(confidence).exp();
  }

  public double value() {
    return Math.exp(log.value());
  }

  public boolean hasInterval() {
    return estimate().hasInterval();
  }

  /** Returns how far the interval reaches either way, as a share. */
  public double margin() {
    return estimate().high() / value() - 1;
  }

  /** Returns the difference, as a share, that so many replicates would show four times in five. */
  public double detectable() {
    return estimate().high() * estimate(2 * POWER - 1).high() / (value() * value()) - 1;
  }

  public Verdict verdict() {
    return Verdict.of(estimate());
  }

  /** Returns whether more replicates are unlikely to change the verdict. */
  public boolean isSettled() {
    return verdict() == Verdict.EQUAL
        || estimate().low() > 1 + Verdict.TOLERANCE
        || estimate().high() < 1 / (1 + Verdict.TOLERANCE)
        || Verdict.of(estimate(CONFIDENCE_TO_STOP)) != Verdict.UNDECIDED;
  }
}
