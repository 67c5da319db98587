package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Tape;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * The lifetime buckets that share a track, and its length.
 *
 * @param pending how many of its timers are pending on average, which need not be a whole number
 */
record TrackPlan(List<LifetimeBucket> buckets, long ticks, double pending) {
  /**
   * A track is a whole number of its longest lives plus this fraction of one. No simple ratio is
   * near it, so lives of equal length start evenly spread and not in a few clumps.
   */
  private static final double IRRATIONAL = Math.sqrt(2) - 1;

  /**
   * Another such fraction, just large enough to cover {@link Tape#rest}, which keeps a large track
   * short.
   */
  private static final double SMALL_IRRATIONAL =
      1 / (Tape.LATENESS_DIVISOR - 1.5 + Math.sqrt(1.25));

  static TrackPlan of(List<LifetimeBucket> buckets, long minTicks, double pending, int burst) {
    long longest = buckets.stream().mapToLong(LifetimeBucket::longestLife).max().orElseThrow();
    double least = (double) minTicks / (double) longest;
    double multiple = least <= 1 + SMALL_IRRATIONAL
        ? 1 + SMALL_IRRATIONAL
        : Math.ceil(least - IRRATIONAL) + IRRATIONAL;
    long ticks = Math.max(minTicks, (long) (multiple * (double) longest));
    if (burst > 0) {
      ticks += Math.floorMod(-ticks, burst);
    }
    while (burst == 0 && ArithmeticUtils.gcd(ticks, longest) > 1) {
      ticks++;
    }
    return new TrackPlan(buckets, ticks, pending);
  }

  double lives() {
    return (double) ticks * sum(buckets, LifetimeBucket::startsPerTick);
  }

  double events() {
    return (double) ticks * sum(buckets, LifetimeBucket::eventsPerTick);
  }

  /** Returns about how many operations it takes to write, counting the release of each id. */
  double operations() {
    return events() + lives();
  }

  static double sum(List<LifetimeBucket> buckets, ToDoubleFunction<LifetimeBucket> value) {
    return buckets.stream().mapToDouble(value).sum();
  }
}
