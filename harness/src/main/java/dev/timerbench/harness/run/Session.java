package dev.timerbench.harness.run;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Dial;
import dev.timerbench.harness.plan.Entrant;
import dev.timerbench.harness.plan.Heat;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.Point;
import dev.timerbench.harness.results.Origin;
import dev.timerbench.harness.results.Outcome;
import dev.timerbench.harness.results.Run;
import dev.timerbench.harness.results.RunFile;
import dev.timerbench.harness.results.Status;
import dev.timerbench.structures.Family;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A run in progress. It measures only what is missing, so starting and resuming are the same thing.
 */
public final class Session {
  private final Path folder;
  private final Plan plan;
  private final List<Origin> origins;
  private final List<Heat> grid;
  private final Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
  private final Measurer measurer;
  private final Progress progress;

  public Session(Path folder, Run run, Measurer measurer, PrintWriter log) {
    this.folder = folder;
    this.plan = run.plan();
    this.origins = run.origins();
    this.grid = plan.heats(origins.get(0).shard());
    this.measurer = measurer;
    this.progress = new Progress(log);
    run.outcomes().forEach(outcome -> outcomes.put(outcome.cell(), outcome));
    RunFile.write(folder, run);
  }

  public Run run() {
    return new Run(Run.FORMAT, plan, origins, List.copyOf(outcomes.values()));
  }

  /** Measures the rest of the grid, and then locates crossovers for as long as the plan allows. */
  public void complete() {
    grid.forEach(this::measure);
    finishDuels();
    while (refiningSecondsLeft() > 0) {
      Optional<Refinement.Duel> next =
          Refinement.next(Analysis.of(run()), plan.timing().refineForks());
      if (next.isEmpty()) {
        return;
      }
      takeTurns(next.get().heat(), next.get().rivals(), plan.timing().refineForks());
    }
  }

  /** Measures one heat of the grid. */
  public void measure(Heat heat) {
    takeTurns(heat, structures(), plan.timing().forks());
  }

  /** Gives a cell an outcome without measuring it. */
  public void leaveOut(Cell cell, Status status, String reason) {
    save(Outcome.without(cell, status, reason));
  }

  /**
   * Brings cells up to a number of forks. Rivals run theirs in turn, so that drift hits them alike.
   */
  public void takeTurns(Heat heat, List<String> structures, int forks) {
    for (int round = 1; round <= forks; round++) {
      for (String structure : structures) {
        Cell cell = heat.cell(structure);
        if (forksMissing(cell, round) > 0) {

          boolean first = !outcomes.containsKey(cell) && grid.contains(heat);
          Outcome outcome =
              overBudgetWhenSmaller(cell).orElseGet(() -> measurer.measure(heat, structure, first));
          save(outcome);
          progress.show(outcome, gridForksLeft(), refiningSecondsLeft());
        }
      }
    }
  }

  /** A kill may have come between the forks of two rivals. */
  private void finishDuels() {
    for (Cell cell : List.copyOf(outcomes.keySet())) {
      Heat heat = new Heat(plan.load(cell.workload()), cell.point());
      if (!grid.contains(heat)) {
        takeTurns(heat, List.of(cell.structure()), plan.timing().refineForks());
      }
    }
  }

  private void save(Outcome outcome) {
    outcomes.merge(outcome.cell(), outcome, Outcome::and);
    RunFile.write(folder, run());
  }

  private List<String> structures() {
    return Stream.concat(plan.entrants().stream().map(Entrant::label), Stream.of(Cell.FLOOR))
        .toList();
  }

  private int forksMissing(Cell cell, int wanted) {
    Outcome outcome = outcomes.get(cell);
    int needed = cell.measuresFloor() ? 1 : wanted;
    if (outcome == null) {
      return needed;
    }
    return outcome.succeeded() ? Math.max(0, needed - outcome.forks().size()) : 0;
  }

  /**
   * Only a list is sure to get dearer with more timers: a wheel gets more slots and fewer idle
   * ticks. Even a list can be dear with few timers, so it must have been within the budget at some
   * size.
   */
  private Optional<Outcome> overBudgetWhenSmaller(Cell cell) {
    if (cell.measuresFloor() || plan.entrant(cell.structure()).family() != Family.LIST) {
      return Optional.empty();
    }
    List<Outcome> smaller = outcomes.values().stream()
        .filter(other -> other.cell().point().timers() < cell.point().timers()
            && other
                .cell()
                .equals(new Cell(
                    cell.structure(),
                    cell.workload(),
                    cell.point().with(Dial.TIMERS, other.cell().point().timers()))))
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
        ? outcome.forks().stream()
            .flatMap(List::stream)
            .allMatch(ns -> ns > plan.timing().budgetNs())
        : outcome.status() == Status.OVER_BUDGET;
  }

  /** Returns the number of timers in each fork that the grid still needs. */
  private int[] gridForksLeft() {
    return grid.stream()
        .flatMap(heat -> structures().stream().map(heat::cell))
        .flatMapToInt(cell -> IntStream.generate(cell.point()::timers)
            .limit(forksMissing(cell, plan.timing().forks())))
        .toArray();
  }

  private double refiningSecondsLeft() {
    if (plan.sweptAxes(plan.loads().get(0)).isEmpty()) {
      return 0;
    }
    Set<Point> onGrid = grid.stream().map(Heat::point).collect(Collectors.toSet());
    return plan.timing().refineS()
        - outcomes.values().stream()
            .filter(outcome -> !onGrid.contains(outcome.cell().point()))
            .mapToDouble(Outcome::seconds)
            .sum();
  }
}
