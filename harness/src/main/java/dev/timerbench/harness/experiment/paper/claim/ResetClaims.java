package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.stats.Estimate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The 1997 Fig. 9: the list grows in a line, and the wheel stays flat. */
public final class ResetClaims {
  /** Seconds for 10,000 resets on a Sun 4/360: Costello and Varghese, WUCS-95-23, Table 1. */
  public static final Map<Integer, Double> PUBLISHED_LIST =
      bySize(1.367, 3.969, 6.638, 9.404, 12.017, 14.608);

  /** As above, for the wheel that cancels by handle. */
  public static final Map<Integer, Double> PUBLISHED_WHEEL =
      bySize(1.319, 1.325, 1.329, 1.327, 1.325, 1.329);

  private ResetClaims() {}

  static List<Finding> counted(PaperResults results) {
    return List.of(
        Claim.VL26.derived(
            "List, passed per reset for each other timer",
            1,
            EXACT,
            results.count(Scheme.SORTED, Count.PASSED_PER_RESET)),
        Claim.VL26.derived(
            "Wheel, passed per reset for each other timer",
            0,
            EXACT,
            results.count(Scheme.HASHED, Count.PASSED_PER_RESET)));
  }

  static List<Finding> timed(PaperResults results) {
    return timed(
        means(results.resetTimes(Scheme.SORTED)), means(results.resetTimes(Scheme.HASHED)));
  }

  private static Map<Integer, Double> means(Map<Integer, Estimate> times) {
    return times.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, time -> time.getValue().mean()));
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

  private static Map<Integer, Double> bySize(double... seconds) {
    SortedMap<Integer, Double> times = new TreeMap<>();
    for (int i = 0; i < seconds.length; i++) {
      times.put(Study.RESET_TIMES.valuesFor(Scheme.SORTED).get(i), seconds[i]);
    }
    return Collections.unmodifiableSortedMap(times);
  }
}
