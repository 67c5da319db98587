package dev.timerbench.harness.experiment.tape;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Status;
import dev.timerbench.structures.Family;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Spares a list the sizes beyond one at which it was over the budget. */
record SlowLists(Plan plan, Collection<Outcome> outcomes) {
  /**
   * Only a list is sure to get slower with more timers: a wheel gets more slots and fewer idle
   * ticks. Even a list can be slow with few timers, so it must have been within the budget at some
   * size.
   */
  Optional<Outcome> overBudgetWhenSmaller(Cell cell) {
    if (cell.measuresFloor() || plan.entrant(cell.structure()).family() != Family.LIST) {
      return Optional.empty();
    }
    List<Outcome> smaller = outcomes.stream()
        .filter(other -> other.cell().point().timers() < cell.point().timers()
            && other
                .cell()
                .equals(new Cell(
                    cell.structure(),
                    cell.workload(),
                    cell.point().with(WorkloadAxis.TIMERS, other.cell().point().timers()))))
        .sorted(Comparator.comparingInt(other -> other.cell().point().timers()))
        .toList();
    return smaller.stream()
        .dropWhile(other -> !other.succeeded() || exceededBudget(other))
        .filter(this::exceededBudget)
        .findFirst()
        .map(other -> Outcome.without(
            cell,
            Status.OVER_BUDGET,
            "it was over budget at " + other.cell().point().timers() + " timers already"));
  }

  /** A short lap can end within the budget's grace, and be timed at more than the budget. */
  private boolean exceededBudget(Outcome outcome) {
    return outcome.succeeded()
        ? outcome
            .samplesOf(TurnMetric.NS_PER_EVENT)
            .allMatch(ns -> ns > plan.timing().budgetNs())
        : outcome.status() == Status.OVER_BUDGET;
  }
}
