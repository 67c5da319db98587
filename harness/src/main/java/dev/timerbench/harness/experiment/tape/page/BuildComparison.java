package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Ratio;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One build of a structure against another, point by point and overall. */
final class BuildComparison {
  private BuildComparison() {}

  static List<Block> of(Analysis analysis) {
    List<String> shown = analysis.entrants().stream().map(Entrant::label).toList();
    return analysis.run().plan().builds().stream()
        .filter(pair -> shown.contains(pair.first()) && shown.contains(pair.second()))
        .flatMap(pair -> of(analysis, pair))
        .toList();
  }

  private static Stream<Block> of(Analysis analysis, Pair pair) {
    List<List<String>> rows = new ArrayList<>();
    List<Ratio> ratios = new ArrayList<>();
    List<WorkloadPoint> grid = analysis.run().plan().points();
    for (WorkloadPoint place : grid) {
      analysis.ratio(place, pair).ifPresent(ratio -> {
        ratios.add(ratio);
        rows.add(List.of(
            Phrases.at(place.load().name(), place.point()),
            Numbers.times(ratio.value()),
            Phrases.interval(ratio.estimate()),
            Phrases.verdict(ratio)));
      });
    }
    if (ratios.stream().anyMatch(Ratio::hasInterval)) {
      ratios.removeIf(ratio -> !ratio.hasInterval());
    }
    return Stream.of(
        Block.subheading(pair.second() + "'s time over " + pair.first() + "'s"),
        new Table(List.of("point", "ratio", "95% interval", pair.second() + " is"), rows),
        Block.text(
            ratios.isEmpty()
                ? "The two were not both timed at any point."
                : "Overall, at " + ratios.size() + " of " + Phrases.plural(grid.size(), "point")
                    + ": "
                    + Phrases.conclusion(pair.second(), Ratio.overall(ratios), pair.first())));
  }
}
