package dev.timerbench.harness.run;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Crossover;
import dev.timerbench.harness.analysis.Ranking;
import dev.timerbench.harness.analysis.Sweep;
import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Entrant;
import dev.timerbench.harness.plan.Heat;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.results.Outcome;
import dev.timerbench.structures.Family;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses where to measure next, by bisection, so that time is spent only where two curves cross.
 */
final class Refinement {
  private static final Set<Family> RIVAL_FAMILIES =
      EnumSet.of(Family.LIST, Family.HEAP, Family.WHEEL);

  /** Two rivals to measure at a point. */
  record Duel(Heat heat, List<String> rivals) {}

  private record Candidate(Duel duel, double urgency) {}

  private Refinement() {}

  /**
   * Returns the duel that halves the widest gap that matters, or nothing if every range is narrow
   * or tied.
   */
  static Optional<Duel> next(Analysis analysis, int forks) {
    Plan plan = analysis.run().plan();
    Map<Cell, Outcome> known = new HashMap<>();
    analysis.outcomes().forEach(outcome -> known.put(outcome.cell(), outcome));
    List<Candidate> candidates = new ArrayList<>();
    for (Sweep sweep : analysis.sweeps()) {
      // A shard that holds only some points of a line would bisect between the wrong neighbours.
      if (sweep.grid().size() < requireNonNull(plan.axes().get(sweep.axis())).size()) {
        continue;
      }
      List<Crossover> winnerChanges = sweep.winnerChanges();
      for (Crossover crossover : sweep.crossovers()) {
        boolean asked = plan.pairs().stream()
            .anyMatch(pair -> pair.joins(crossover.fasterBelow(), crossover.fasterAbove()));
        double weight = asked
            ? 4
            : winnerChanges.contains(crossover)
                ? 2
                : joinsFamilyBests(crossover, sweep, plan) ? 1 : 0;
        if (weight > 0) {
          candidates(crossover, sweep, weight)
              .filter(candidate -> isOpen(candidate.duel(), known, forks))
              .forEach(candidates::add);
        }
      }
    }
    return candidates.stream()
        .max(Comparator.comparingDouble(Candidate::urgency))
        .map(Candidate::duel);
  }

  /** With ties inside the range, only the gaps at its two ends can still be narrowed. */
  private static Stream<Candidate> candidates(Crossover crossover, Sweep sweep, double weight) {
    Axis axis = sweep.axis();
    List<Double> tied = crossover.tiedAt();
    if (width(axis, crossover.low(), crossover.high()) <= Axis.RESOLUTION) {
      return Stream.empty();
    }
    Stream<double[]> gaps = tied.isEmpty()
        ? Stream.of(new double[] {crossover.low(), crossover.high()})
        : Stream.of(
            new double[] {crossover.low(), tied.get(0)},
            new double[] {tied.get(tied.size() - 1), crossover.high()});
    return gaps.flatMap(gap -> {
      double width = width(axis, gap[0], gap[1]);
      double middle = axis.midpoint(gap[0], gap[1]);
      double finest = tied.size() > 1
              && width(axis, tied.get(0), tied.get(tied.size() - 1)) > Axis.RESOLUTION / 2
          ? Axis.RESOLUTION
          : Axis.RESOLUTION / 2;
      if (width <= finest || middle <= gap[0] || middle >= gap[1]) {
        return Stream.empty();
      }
      Heat heat = new Heat(sweep.load(), sweep.held().with(axis, middle));
      return Stream.of(new Candidate(
          new Duel(heat, List.of(crossover.fasterBelow(), crossover.fasterAbove())),
          weight * width));
    });
  }

  private static double width(Axis axis, double low, double high) {
    return axis.position(high) - axis.position(low);
  }

  /** A duel is over once it has its forks, or a rival could not be timed. */
  private static boolean isOpen(Duel duel, Map<Cell, Outcome> known, int forks) {
    List<Outcome> outcomes = duel.rivals().stream()
        .map(rival -> known.get(duel.heat().cell(rival)))
        .filter(Objects::nonNull)
        .toList();
    return outcomes.stream().allMatch(Outcome::succeeded)
        && (outcomes.size() < 2
            || outcomes.stream().anyMatch(outcome -> outcome.forks().size() < forks));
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
        && leadsFamily(below, before.get(before.size() - 1), plan)
        && leadsFamily(above, after.get(0), plan);
  }

  private static boolean leadsFamily(Entrant entrant, Ranking ranking, Plan plan) {
    return ranking.rows().stream()
        .map(row -> plan.entrant(row.structure()))
        .filter(rival -> rival.family() == entrant.family())
        .findFirst()
        .equals(Optional.of(entrant));
  }
}
