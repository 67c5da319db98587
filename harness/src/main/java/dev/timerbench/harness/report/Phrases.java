package dev.timerbench.harness.report;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Phrases about axes, points and ratios that the page, the charts and the terminal share. */
public final class Phrases {
  private Phrases() {}

  /** Like "1k timers". */
  public static String at(Axis axis, double value) {
    return Numbers.on(axis, value) + " "
        + (axis == WorkloadAxis.TIMERS && value == 1 ? "timer" : noun(axis));
  }

  /** Like "50% stopped, 1k timers". */
  public static String at(Point point) {
    return point.values().entrySet().stream()
        .map(entry -> at(entry.getKey(), entry.getValue()))
        .collect(joining(", "));
  }

  /** Like "cancel" or "cancel at 1k timers". */
  public static String at(String workload, Point held) {
    return workload + (held.values().isEmpty() ? "" : " at " + at(held));
  }

  /** Like "1 to 1k timers". */
  public static String range(Axis axis, double from, double to) {
    return from == to ? at(axis, to) : Numbers.on(axis, from) + " to " + at(axis, to);
  }

  /** Like "1.2k (1k to 1.5k)", or "1.2k (500 to 3k; equal at 700 to 2k)". */
  public static String place(Axis axis, Crossover crossover) {
    List<Double> equal = crossover.pointsThatAre(Verdict.EQUAL);
    return "%s (%s to %s%s)"
        .formatted(
            estimate(axis, crossover),
            Numbers.on(axis, crossover.low()),
            Numbers.on(axis, crossover.high()),
            crossover.state() == Crossover.State.EQUAL
                ? "; equal at " + span(axis, equal.getFirst(), equal.getLast())
                : "");
  }

  /** Like "1.2k". Two digits are all that a crossover's range allows. */
  public static String estimate(Axis axis, Crossover crossover) {
    return Numbers.on(
        axis, new BigDecimal(crossover.estimate()).round(new MathContext(2)).doubleValue());
  }

  private static String span(Axis axis, double from, double to) {
    return Numbers.on(axis, from) + (from == to ? "" : " to " + Numbers.on(axis, to));
  }

  /** Like "a overtakes b at 1.2k (1k to 1.5k)". */
  public static String overtakes(Axis axis, Crossover crossover) {
    return crossover.fasterAbove() + " overtakes " + crossover.fasterBelow() + " at "
        + place(axis, crossover);
  }

  /** Like "1.20× ±3%", or "1.20×" if it has no interval. A wide one is too lopsided for ±. */
  public static String ratio(Ratio ratio) {
    if (!ratio.hasInterval()) {
      return Numbers.times(ratio.value());
    }
    return ratio.margin() > 0.5
        ? withInterval(ratio)
        : Numbers.times(ratio.value()) + " ±" + margin(ratio.margin());
  }

  /** Like "1.16 to 1.24". */
  public static String interval(Estimate estimate) {
    return estimate.hasInterval()
        ? Numbers.measured(estimate.low()) + " to " + Numbers.measured(estimate.high())
        : "no interval";
  }

  /** Like "1.20× (1.16 to 1.24)". */
  public static String withInterval(Ratio ratio) {
    return Numbers.times(ratio.value()) + " (" + interval(ratio.estimate()) + ")";
  }

  /** Like "slower", or "undecided (could detect 7%)". */
  public static String verdict(Ratio ratio) {
    return ratio.verdict()
        + (ratio.verdict() == Verdict.UNDECIDED ? " (" + detectable(List.of(ratio)) + ")" : "");
  }

  /** Like "b takes 1.20× (1.16 to 1.24) as long as a. Verdict: slower." */
  public static String conclusion(String subject, Ratio ratio, String baseline) {
    return subject + " takes " + withInterval(ratio) + " as long as " + baseline + ". Verdict: "
        + verdict(ratio) + ".";
  }

  /** Says what difference the coarsest of some ratios could have shown. */
  public static String detectable(List<Ratio> ratios) {
    return ratios.stream().allMatch(Ratio::hasInterval)
        ? "could detect "
            + margin(ratios.stream().mapToDouble(Ratio::detectable).max().orElseThrow())
        : "too few replicates";
  }

  /** Rounds up, so that it claims no more than is known. */
  public static String margin(double share) {
    return Numbers.percent(
        share < 0.1 ? Math.ceil(1000 * share) / 1000 : Math.ceil(100 * share) / 100);
  }

  /**
   * Returns a cell's status as in a CSV file, which also has one for a cell that was not reached.
   */
  public static String status(Optional<Outcome> outcome) {
    return outcome.map(known -> known.status().toString()).orElse("not-measured");
  }

  /** Like "a, b and c". */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** Like "1 fork" or "2 forks". */
  public static String plural(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Like "timers". */
  public static String noun(Axis axis) {
    if (!(axis instanceof WorkloadAxis workloadAxis)) {
      return axis.title();
    }
    return switch (workloadAxis) {
      case TIMERS -> "timers";
      case STOPPED -> "stopped";
      case RESETS -> "resets per timer";
      case SPAN -> "ticks of longest delay";
      case EVENTS_PER_TICK -> "events per tick";
      case OWNER_BYTES -> "bytes per owner";
    };
  }
}
