package dev.timerbench.harness.advice;

import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** What a structure's users have to live with. */
final class Caveats {
  /**
   * A rival that is not shown to be slower counts as an equal, unless it seems this much slower.
   */
  private static final double LIKELY_LOSS = 1.1;

  private Caveats() {}

  /** Returns each as words to follow "it". */
  static List<String> of(Family family, Guarantees promised, TickLength tick) {
    List<String> caveats = new ArrayList<>();
    if (promised.range() != Guarantees.UNBOUNDED) {
      caveats.add("refuses delays longer than " + tick.describe((double) promised.range()));
    }
    if (promised.lateShare() > 0) {
      caveats.add("fires late by up to " + Numbers.percent(promised.lateShare()) + " of the delay");
    } else if (promised.lateTicks() > 0) {
      caveats.add("fires up to " + tick.describe((double) promised.lateTicks()) + " late");
    }
    if (family == Family.LIST) {
      caveats.add("can slow in proportion to the number of timers");
    }
    if (promised.order() == Guarantees.Order.NONE) {
      caveats.add("fires the timers of one advance in any order");
    }
    return caveats;
  }

  /** Returns the one with the fewest, of the fastest and its equals. There must be a fastest. */
  static CellTime fewest(Ranking ranking, Function<CellTime, List<String>> caveats) {
    return ranking.leaders().stream()
        .filter(row -> ranking.ratio(row).value() < LIKELY_LOSS)
        .min(Comparator.comparingInt(row -> caveats.apply(row).size()))
        .orElseThrow();
  }
}
