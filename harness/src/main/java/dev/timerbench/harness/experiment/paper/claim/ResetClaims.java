package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.measure.Growth;
import dev.timerbench.harness.experiment.paper.measure.InstrumentedQueue;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.ResetWorkload;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The 1997 Fig. 9: the list grows in a line, and the wheel stays flat. */
public final class ResetClaims {
  /** Seconds for 10,000 resets on a Sun 4/360: Costello and Varghese, WUCS-95-23, Table 1. */
  public static final Map<Integer, Double> PUBLISHED_LIST =
      bySize(1.367, 3.969, 6.638, 9.404, 12.017, 14.608);

  /** As above, for the wheel that cancels by handle. */
  public static final Map<Integer, Double> PUBLISHED_WHEEL =
      bySize(1.319, 1.325, 1.329, 1.327, 1.325, 1.329);

  private ResetClaims() {}

  static List<Finding> counted(QueueFactory lab) {
    return List.of(
        Claim.VL26.derived(
            "List, passed per reset for each other timer",
            1,
            EXACT,
            passedPerTimer(lab, ResetWorkload.LIST)),
        Claim.VL26.derived(
            "Wheel, passed per reset for each other timer",
            0,
            EXACT,
            passedPerTimer(lab, ResetWorkload.WHEEL)));
  }

  /** Judges times by number of timers. */
  public static List<Finding> timed(Map<Integer, Double> list, Map<Integer, Double> wheel) {
    return List.of(
        Claim.VL27.atLeast(
            "List, R squared of a rising line through the times",
            Claim.number(straightness(PUBLISHED_LIST)),
            0.98,
            straightness(list)),
        Claim.VL27.atMost(
            "Wheel, furthest time from the mean, in percent",
            Claim.number(unevenness(PUBLISHED_WHEEL)),
            20,
            unevenness(wheel)));
  }

  /** Returns the R squared of a line, negated if the line falls. */
  static double straightness(Map<Integer, Double> values) {
    double r = Growth.line(values).getR();
    return r * Math.abs(r);
  }

  private static double unevenness(Map<Integer, Double> times) {
    double mean = times.values().stream().mapToDouble(time -> time).average().orElseThrow();
    return times.values().stream()
        .mapToDouble(time -> 100 * Math.abs(time / mean - 1))
        .max()
        .orElseThrow();
  }

  private static double passedPerTimer(QueueFactory lab, String spec) {
    double passed = 0;
    double others = 0;
    for (int timers : ResetWorkload.SIZES) {
      InstrumentedQueue rig = lab.rig(spec, timers + 1, ResetWorkload.LONGEST_DELAY);
      ResetWorkload resets = new ResetWorkload(rig.queue, timers);
      long before = rig.tally.passed();
      resets.run();
      passed += (double) (rig.tally.passed() - before);
      others += timers;
    }
    return passed / ResetWorkload.PER_SAMPLE / others;
  }

  private static Map<Integer, Double> bySize(double... seconds) {
    SortedMap<Integer, Double> times = new TreeMap<>();
    for (int i = 0; i < seconds.length; i++) {
      times.put(ResetWorkload.SIZES.get(i), seconds[i]);
    }
    return Collections.unmodifiableSortedMap(times);
  }
}
