package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Names the one structure to take if the load is not known. */
final class BestOverall {
  private BestOverall() {}

  /** Returns nothing unless some structure has a time at every point that has two. */
  static Optional<Block> of(Analysis analysis) {
    List<Ranking> points =
        analysis.rankings().stream().filter(point -> point.rows().size() > 1).toList();
    return analysis.entrants().stream()
        .filter(entrant -> !points.isEmpty()
            && points.stream().allMatch(point -> point.row(entrant.label()).isPresent()))
        .max(Comparator.<Entrant, Boolean>comparing(
                entrant -> isAlwaysFastest(points, entrant.label()))
            .thenComparingDouble(entrant -> -overall(points, entrant.label()).value()))
        .map(best -> Block.conclusion(sentence(points, best)
            + WinnerTable.caveats(
                    best, points.stream().map(point -> point.row(best.label()).orElseThrow()))
                .map(text -> " Caveat: " + text + ".")
                .orElse("")));
  }

  private static String sentence(List<Ranking> points, Entrant best) {
    String name = best.label();
    if (points.size() == 1) {
      CellTime next = points.getFirst().rows().get(1);
      return name + " has the lowest time. "
          + Phrases.conclusion(next.structure(), points.getFirst().ratio(next), "it");
    }
    String all = "all " + Phrases.plural(points.size(), "point");
    if (isAlwaysFastest(points, name)) {
      return name + " has the lowest time at " + all + ".";
    }
    Ranking worst = Collections.max(
        points, Comparator.comparingDouble(point -> behind(point, name).value()));
    return "If one structure must serve at %s, %s stays closest to the fastest: it takes %s as long on average, and %s at worst, on %s."
        .formatted(
            all,
            name,
            Phrases.ratio(overall(points, name)),
            Phrases.ratio(behind(worst, name)),
            Phrases.at(worst.load().name(), worst.point()));
  }

  private static boolean isAlwaysFastest(List<Ranking> points, String structure) {
    return points.stream().allMatch(point -> point.rows().getFirst().structure().equals(structure));
  }

  private static Ratio overall(List<Ranking> points, String structure) {
    return Ratio.overall(points.stream().map(point -> behind(point, structure)).toList());
  }

  private static Ratio behind(Ranking point, String structure) {
    return point.ratio(point.row(structure).orElseThrow());
  }
}
