package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.workloads.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One cell in two runs. */
public record CellChange(
    Cell cell,
    Outcome before,
    Outcome after,
    Optional<CellTime> rowBefore,
    Optional<CellTime> rowAfter) {
  /** Returns the cells that both runs have, in the first run's order. */
  public static List<CellChange> between(Analysis first, Analysis second) {
    checkSameExperiment(first.run().plan().experiment(), second.run().plan().experiment());
    checkSameLoads(first.run().plan(), second.run().plan());
    return first.outcomes().stream()
        .filter(outcome -> second.outcome(outcome.cell()).isPresent())
        .map(outcome -> new CellChange(
            outcome.cell(),
            outcome,
            second.outcome(outcome.cell()).orElseThrow(),
            first.row(outcome.cell()),
            second.row(outcome.cell())))
        .toList();
  }

  private static void checkSameExperiment(ExperimentConfig first, ExperimentConfig second) {
    if (!first.name().equals(second.name())) {
      throw new InputException("one run measures " + first.name() + " and the other "
          + second.name() + ", so they cannot be compared");
    }
    List<String> keys = first.differencesFrom(second);
    if (!keys.isEmpty()) {
      throw new InputException(
          "the two runs differ in " + String.join(", ", keys) + ", so they cannot be compared");
    }
  }

  private static void checkSameLoads(Plan first, Plan second) {
    List<String> changed = new ArrayList<>();
    for (WorkloadSource load : first.loads()) {
      for (WorkloadSource other : second.loads()) {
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

  /** Returns the later time over the earlier one, for a cell timed in both. */
  public Optional<Ratio> ratio() {
    return rowAfter.flatMap(later -> rowBefore.map(earlier -> Ratio.unpaired(later, earlier)));
  }

  public boolean lostItsTime() {
    return before.succeeded() && !after.succeeded();
  }

  /** Returns whether both runs measured it and neither has a time, as with a count. */
  public boolean isUntimed() {
    return before.succeeded() && after.succeeded() && rowBefore.isEmpty() && rowAfter.isEmpty();
  }

  /**
   * Returns the geometric mean of the cells that have intervals, or of all if none has; some must
   * have been timed in both runs.
   *
   * <p>A machine drifts for minutes at a time, and takes all the cells with it. So the replicates
   * here are whole rounds: the mean of every cell's first fork, of its second, and so on.
   */
  public static Ratio geometricMean(List<CellChange> changes) {
    List<CellChange> measured = changes.stream()
        .filter(change -> change.ratio().filter(Ratio::hasInterval).isPresent())
        .toList();
    Ratio centre = Ratio.overall((measured.isEmpty() ? changes : measured)
        .stream().flatMap(change -> change.ratio().stream()).toList());
    if (measured.isEmpty()) {
      return centre;
    }
    Mean rounds =
        rounds(measured, CellChange::rowAfter).minus(rounds(measured, CellChange::rowBefore));
    return new Ratio(rounds.movedTo(centre.log().value()), centre.replicates());
  }

  private static Mean rounds(
      List<CellChange> changes, Function<CellChange, Optional<CellTime>> side) {
    List<double[]> cells = changes.stream()
        .map(side)
        .flatMap(Optional::stream)
        .map(row -> row.times)
        .toList();
    return Mean.of(IntStream.range(
            0, cells.stream().mapToInt(times -> times.length).min().orElseThrow())
        .mapToDouble(round -> cells.stream()
            .mapToDouble(times -> Math.log(times[round]))
            .average()
            .orElseThrow())
        .toArray());
  }
}
