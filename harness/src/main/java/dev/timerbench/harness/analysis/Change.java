package dev.timerbench.harness.analysis;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.results.Outcome;
import dev.timerbench.workloads.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One cell in two runs. */
public record Change(
    Cell cell,
    Outcome before,
    Outcome after,
    Optional<Estimate> timeBefore,
    Optional<Estimate> timeAfter) {

  /** Returns the cells that both runs have, in the first run's order. */
  public static List<Change> between(Analysis first, Analysis second) {
    checkSameLoads(first.run().plan(), second.run().plan());
    Map<Cell, Outcome> later = new HashMap<>();
    second.outcomes().forEach(outcome -> later.put(outcome.cell(), outcome));
    return first.outcomes().stream()
        .filter(outcome -> later.containsKey(outcome.cell()))
        .map(outcome -> new Change(
            outcome.cell(),
            outcome,
            requireNonNull(later.get(outcome.cell())),
            first.row(outcome.cell()).map(Row::time),
            second.row(outcome.cell()).map(Row::time)))
        .toList();
  }

  private static void checkSameLoads(Plan first, Plan second) {
    List<String> changed = new ArrayList<>();
    for (Load load : first.loads()) {
      for (Load other : second.loads()) {
        List<String> keys =
            other.name().equals(load.name()) ? load.differencesFrom(other) : List.of();
        if (!keys.isEmpty()) {
          changed.add("'" + load.name() + "' (" + String.join(", ", keys) + ")");
        }
      }
    }
    if (!changed.isEmpty()) {
      throw new InputException("the two runs' workloads differ, so their times cannot be compared: "
          + String.join(", ", changed) + "; measure both with the same ones");
    }
  }

  public boolean isTimedInBoth() {
    return timeBefore.isPresent() && timeAfter.isPresent();
  }

  /** Returns the later time over the earlier one, for a cell timed in both. */
  public double ratio() {
    return timeAfter.orElseThrow().mean() / timeBefore.orElseThrow().mean();
  }

  /** Returns whether the status differs, or the time by more than the noise. */
  public boolean isReal() {
    return isTimedInBoth()
        ? timeBefore.orElseThrow().beats(timeAfter.orElseThrow())
            || timeAfter.orElseThrow().beats(timeBefore.orElseThrow())
        : before.status() != after.status();
  }

  /** Returns whether it really slowed by more than a percentage, or lost its time altogether. */
  public boolean isWorseThan(double percent) {
    return isReal() && (isTimedInBoth() ? ratio() > 1 + percent / 100 : before.succeeded());
  }
}
