package dev.timerbench.harness.report;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.analysis.Crossover;
import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.plan.Dial;
import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Point;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.util.Precision;

/** Phrases about axes and points that the page, the charts and the terminal share. */
final class Words {
  private Words() {}

  /** Like "1k timers". */
  static String at(Axis axis, double value) {
    return Numbers.on(axis, value) + " "
        + (axis == Dial.TIMERS && value == 1 ? "timer" : noun(axis));
  }

  /** Like "50% stopped, 1k timers". */
  static String at(Point point) {
    return point.values().entrySet().stream()
        .map(entry -> at(entry.getKey(), entry.getValue()))
        .collect(joining(", "));
  }

  /** Like "cancel" or "cancel at 1k timers". */
  static String at(Load load, Point held) {
    return load.name() + (held.values().isEmpty() ? "" : " at " + at(held));
  }

  /** Like "1 to 1k timers". */
  static String range(Axis axis, double from, double to) {
    return from == to ? at(axis, to) : Numbers.on(axis, from) + " to " + at(axis, to);
  }

  /** Like "1.2k (1k to 1.5k)". */
  static String place(Axis axis, Crossover crossover) {
    double estimate = crossover.estimate();
    boolean whole = !(axis instanceof Dial dial) || dial.isWhole();
    return "%s (%s to %s)"
        .formatted(
            Numbers.on(axis, whole ? Precision.round(estimate, estimate < 10 ? 1 : 0) : estimate),
            Numbers.on(axis, crossover.low()),
            Numbers.on(axis, crossover.high()));
  }

  /** Like "a overtakes b at 1.2k (1k to 1.5k)". */
  static String overtakes(Axis axis, Crossover crossover) {
    return crossover.fasterAbove() + " overtakes " + crossover.fasterBelow() + " at "
        + place(axis, crossover);
  }

  /** Like "a, b and c". */
  static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** Like "1 fork" or "2 forks". */
  static String plural(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  private static String noun(Axis axis) {
    if (!(axis instanceof Dial dial)) {
      return axis.title();
    }
    return switch (dial) {
      case TIMERS -> "timers";
      case STOPPED -> "stopped";
      case RESETS -> "resets per timer";
      case SPAN -> "ticks of longest delay";
      case EVENTS_PER_TICK -> "events per tick";
      case OWNER_BYTES -> "bytes per owner";
    };
  }
}
