package dev.timerbench.harness.experiment.tape;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.engine.OpenQuestion;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the points of the grid that need more replicates. */
public final class OpenPoints {
  private static final double UNDECIDED_WEIGHT = 6;
  private static final double IMPRECISE_WEIGHT = 3;
  private static final double DROPPED_WEIGHT = 0.02;

  /** Past this many, each replicate narrows an interval by little, and the weight falls away. */
  private static final double TELLING_REPLICATES = 5;

  private OpenPoints() {}

  /** Returns those where it is not yet clear who leads, or by how much. */
  public static Stream<OpenQuestion> leaders(Analysis analysis) {
    return analysis.rankings().stream().flatMap(ranking -> at(ranking, analysis).stream());
  }

  /** Returns those where a loser was dropped early, whose replicates spare time can make up. */
  static Stream<OpenQuestion> dropped(Analysis analysis) {
    int wanted = analysis.run().plan().timing().forks();
    return analysis.rankings().stream().flatMap(ranking -> {
      List<String> rivals = ranking.rows().stream()
          .filter(row -> row.replicates() < wanted || ranking.isFastest(row))
          .map(CellTime::structure)
          .toList();
      WorkloadPoint place = new WorkloadPoint(ranking.load(), ranking.point());
      return rivals.size() < 2
          ? Stream.empty()
          : Stream.of(new OpenQuestion(
              new OpenQuestion.Subject(place.load().name(), place.point(), Set.copyOf(rivals)),
              place.cells(rivals),
              1,
              DROPPED_WEIGHT));
    });
  }

  private static Optional<OpenQuestion> at(Ranking ranking, Analysis analysis) {
    Plan plan = analysis.run().plan();
    WorkloadPoint place = new WorkloadPoint(ranking.load(), ranking.point());
    double precision = requireNonNull(plan.timing().precision());
    // The ratios that the answer quotes must be precise. The others need only a verdict.
    List<Pair> quoted = new ArrayList<>(plan.builds());
    ranking.rows().stream().skip(1).limit(1).forEach(row -> quoted.add(pair(ranking, row)));
    Map<Pair, Ratio> open = new LinkedHashMap<>();
    quoted.forEach(pair -> analysis
        .ratio(place, pair)
        .filter(ratio -> !ratio.isSettled() || ratio.margin() > precision)
        .ifPresent(ratio -> open.put(pair, ratio)));
    ranking.rows().stream()
        .skip(1)
        .filter(row -> !ranking.isClearLoser(row) && !ranking.ratio(row).isSettled())
        .forEach(row -> open.put(pair(ranking, row), ranking.ratio(row)));
    ranking.undecided().forEach(row -> open.put(pair(ranking, row), ranking.ratio(row)));
    open.values().removeIf(ratio -> ratio.replicates() >= OpenQuestion.MOST_REPLICATES);
    if (open.isEmpty()) {
      return Optional.empty();
    }
    double weight = open.values().stream()
        .mapToDouble(
            ratio -> (ratio.verdict() == Verdict.UNDECIDED ? UNDECIDED_WEIGHT : IMPRECISE_WEIGHT)
                * Math.min(1, TELLING_REPLICATES / ratio.replicates()))
        .max()
        .orElseThrow();
    return Optional.of(new OpenQuestion(
        new OpenQuestion.Subject(place.load().name(), place.point(), Set.of()),
        open.keySet().stream()
            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
            .distinct()
            .map(place::cell)
            .toList(),
        1,
        weight));
  }

  private static Pair pair(Ranking ranking, CellTime row) {
    return new Pair(ranking.rows().getFirst().structure(), row.structure());
  }
}
