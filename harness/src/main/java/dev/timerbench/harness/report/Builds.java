package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Ratio;
import dev.timerbench.harness.plan.Entrant;
import dev.timerbench.harness.plan.Heat;
import dev.timerbench.harness.plan.Pair;
import dev.timerbench.harness.plan.Shard;
import java.util.ArrayList;
import java.util.List;

/**
 * One build of a structure against another, point by point and overall.
 *
 * @param overall a sentence; the table has no rows if the two were never both timed
 */
public record Builds(String title, Table table, String overall) {
  public static List<Builds> of(Analysis analysis) {
    List<String> shown = analysis.entrants().stream().map(Entrant::label).toList();
    return analysis.run().plan().builds().stream()
        .filter(pair -> shown.contains(pair.first()) && shown.contains(pair.second()))
        .map(pair -> of(analysis, pair))
        .toList();
  }

  private static Builds of(Analysis analysis, Pair pair) {
    List<List<String>> rows = new ArrayList<>();
    List<Ratio> ratios = new ArrayList<>();
    List<Heat> grid = analysis.run().plan().heats(Shard.WHOLE);
    for (Heat heat : grid) {
      analysis.ratio(heat, pair).ifPresent(ratio -> {
        ratios.add(ratio);
        rows.add(List.of(
            Words.at(heat.load(), heat.point()),
            Numbers.times(ratio.value()),
            Words.interval(ratio.estimate()),
            Words.verdict(ratio)));
      });
    }
    if (ratios.stream().anyMatch(Ratio::hasInterval)) {
      ratios.removeIf(ratio -> !ratio.hasInterval());
    }
    return new Builds(
        pair.second() + "'s time over " + pair.first() + "'s",
        new Table(List.of("point", "ratio", "95% interval", pair.second() + " is"), rows),
        ratios.isEmpty()
            ? "The two were not both timed at any point."
            : "Overall, at " + ratios.size() + " of " + Words.plural(grid.size(), "point") + ": "
                + Words.conclusion(pair.second(), Ratio.overall(ratios), pair.first()));
  }
}
