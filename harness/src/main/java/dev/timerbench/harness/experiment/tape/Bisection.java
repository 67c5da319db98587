package dev.timerbench.harness.experiment.tape;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.engine.OpenQuestion;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Mean;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.structures.Family;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Finds the crossovers that matter and are still open, and where to measure each next. */
final class Bisection {
  private static final Set<Family> RIVAL_FAMILIES =
      EnumSet.of(Family.LIST, Family.HEAP, Family.WHEEL);

  private static final double ASKED_WEIGHT = 16;
  private static final double WINNER_WEIGHT = 2.5;
  private static final double FAMILY_WEIGHT = 0.05;

  /** A point that is unsettled after this many replicates is near the crossover, and can wait. */
  private static final int REPLICATES_BEFORE_MOVING_ON = 6;

  private Bisection() {}

  static Stream<OpenQuestion> in(Analysis analysis) {
    Plan plan = analysis.run().plan();
    List<OpenQuestion> questions = new ArrayList<>();
    for (Sweep sweep : analysis.sweeps()) {
      // A shard that holds only some points of a line would bisect between the wrong neighbours.
      if (sweep.grid().size() < requireNonNull(plan.axes().get(sweep.axis())).size()) {
        continue;
      }
      List<Crossover> winnerChanges = sweep.winnerChanges();
      for (Crossover crossover : sweep.crossovers()) {
        double weight = weight(crossover, winnerChanges, sweep, plan);
        if (weight > 0) {
          next(crossover, sweep, weight, analysis).ifPresent(questions::add);
        }
      }
    }
    return questions.stream();
  }

  private static double weight(
      Crossover crossover, List<Crossover> winnerChanges, Sweep sweep, Plan plan) {
    if (plan.pairs().stream()
        .anyMatch(pair -> pair.joins(crossover.fasterBelow(), crossover.fasterAbove()))) {
      return ASKED_WEIGHT;
    }
    if (winnerChanges.contains(crossover)) {
      return WINNER_WEIGHT;
    }
    return joinsFamilyBests(crossover, sweep, plan) ? FAMILY_WEIGHT : 0;
  }

  /** Repeats a point whose verdict may yet change, or halves the widest gap. */
  private static Optional<OpenQuestion> next(
      Crossover crossover, Sweep sweep, double weight, Analysis analysis) {
    List<String> rivals = List.of(crossover.fasterBelow(), crossover.fasterAbove());
    Function<Double, WorkloadPoint> at =
        x -> new WorkloadPoint(sweep.load(), sweep.held().with(sweep.axis(), x));
    BiFunction<Double, Integer, OpenQuestion> ask = (x, forks) -> new OpenQuestion(
        new OpenQuestion.Subject(sweep.load().name(), sweep.held(), Set.copyOf(rivals)),
        at.apply(x).cells(rivals),
        forks,
        weight);
    Optional<OpenQuestion> halve = crossover.wideGaps().stream()
        .sorted(Comparator.comparingDouble(crossover::width).reversed())
        .map(gap -> sweep.axis().midpoint(gap.from(), gap.to()))
        .filter(x ->
            rivals.stream().noneMatch(rival -> analysis.isLeftOut(at.apply(x).cell(rival))))
        .findFirst()
        .map(x -> ask.apply(
            x, Math.max(Mean.LEAST_REPLICATES, analysis.run().plan().timing().refineForks())));
    int enough = halve.isPresent() ? REPLICATES_BEFORE_MOVING_ON : OpenQuestion.MOST_REPLICATES;
    ToIntFunction<Double> replicates =
        x -> requireNonNull(crossover.ratios().get(x)).replicates();
    return crossover.ratios().entrySet().stream()
        .filter(point -> !point.getValue().isSettled())
        .map(Map.Entry::getKey)
        .filter(x -> crossover.state() != Crossover.State.LOCATED
            || x == crossover.low()
            || x == crossover.high())
        .filter(x -> replicates.applyAsInt(x) < enough)
        .min(Comparator.comparingInt(replicates))
        .map(x -> ask.apply(x, 1))
        .or(() -> halve);
  }

  private static boolean joinsFamilyBests(Crossover crossover, Sweep sweep, Plan plan) {
    Entrant below = plan.entrant(crossover.fasterBelow());
    Entrant above = plan.entrant(crossover.fasterAbove());
    if (below.family() == above.family()
        || !RIVAL_FAMILIES.containsAll(List.of(below.family(), above.family()))) {
      return false;
    }
    List<Ranking> before = sweep.grid().stream()
        .filter(ranking -> ranking.point().get(sweep.axis()) <= crossover.low())
        .toList();
    List<Ranking> after = sweep.grid().stream()
        .filter(ranking -> ranking.point().get(sweep.axis()) >= crossover.high())
        .toList();
    return !before.isEmpty()
        && !after.isEmpty()
        && leadsFamily(below, before.getLast(), plan)
        && leadsFamily(above, after.getFirst(), plan);
  }

  private static boolean leadsFamily(Entrant entrant, Ranking ranking, Plan plan) {
    return ranking.rows().stream()
        .map(row -> plan.entrant(row.structure()))
        .filter(rival -> rival.family() == entrant.family())
        .findFirst()
        .equals(Optional.of(entrant));
  }
}
