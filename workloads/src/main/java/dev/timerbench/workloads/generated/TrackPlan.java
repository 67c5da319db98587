package dev.timerbench.workloads.generated;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * The bands that share a track, and its length.
 *
 * @param pending how many of its timers are pending on average, which need not be a whole number
 */
record TrackPlan(List<Band> bands, long ticks, double pending) {
  /** A track of k + this many of the longest life spreads the starts of equal lives evenly. */
  private static final double IRRATIONAL = Math.sqrt(2) - 1;

  /** So does this, where one and a bit is enough; it just leaves an id its seventh to rest. */
  private static final double SMALL_IRRATIONAL = 1 / (5.5 + Math.sqrt(1.25));

  static TrackPlan of(List<Band> bands, long leastTicks, double pending, int burst) {
    long longest = bands.stream().mapToLong(Band::longestLife).max().orElseThrow();
    double least = (double) leastTicks / (double) longest;
    double multiple = least <= 1 + SMALL_IRRATIONAL
        ? 1 + SMALL_IRRATIONAL
        : Math.ceil(least - IRRATIONAL) + IRRATIONAL;
    long ticks = Math.max(leastTicks, (long) (multiple * (double) longest));
    if (burst > 0) {
      ticks += Math.floorMod(-ticks, burst);
    }
    while (burst == 0 && ArithmeticUtils.gcd(ticks, longest) > 1) {
      ticks++;
    }
    return new TrackPlan(bands, ticks, pending);
  }

  double lives() {
    return (double) ticks * sum(bands, Band::startsPerTick);
  }

  double events() {
    return (double) ticks * sum(bands, Band::eventsPerTick);
  }

  /** Returns about how many operations it takes to write, counting the release of each id. */
  double operations() {
    return events() + lives();
  }

  static double sum(List<Band> bands, ToDoubleFunction<Band> value) {
    return bands.stream().mapToDouble(value).sum();
  }
}
