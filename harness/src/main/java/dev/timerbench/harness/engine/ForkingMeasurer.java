package dev.timerbench.harness.engine;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Plugin;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.engine.fork.MachineLock;
import dev.timerbench.harness.engine.fork.RaceRunner;
import dev.timerbench.harness.engine.fork.RivalResult;
import dev.timerbench.harness.engine.fork.TempFolder;
import dev.timerbench.harness.engine.fork.TurnTiming;
import dev.timerbench.harness.experiment.tape.measure.TapeRace;
import dev.timerbench.harness.experiment.tape.play.Player;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.Mean;
import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.contract.Violation;
import dev.timerbench.workloads.Tape;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Races structures on each heat's tape, in forks. */
public final class ForkingMeasurer implements Measurer, AutoCloseable {
  private final Plan plan;
  private final Catalog catalog;
  private final TempFolder scratch;
  private final TapeStore tapes;
  private final Map<WorkloadPoint, Set<String>> apart = new HashMap<>();

  public ForkingMeasurer(Plan plan) {
    this.plan = plan;
    catalog = Catalogs.with(plan.plugins().stream().map(Plugin::unchanged).toList());
    scratch = new TempFolder();
    tapes = new TapeStore(plan, catalog, scratch);
  }

  @Override
  public Measured measure(
      WorkloadPoint heat, Map<String, Integer> replicates, int race, boolean withCosts) {
    return MachineLock.hold(() -> {
      long began = System.nanoTime();
      TapeStore.Entry tape = tapes.get(heat);
      Map<String, Outcome> outcomes = new HashMap<>();
      Map<String, TapeRace.Task> tasks = new LinkedHashMap<>();
      replicates.forEach((label, soFar) -> refusal(heat.cell(label), tape)
          .ifPresentOrElse(
              outcome -> outcomes.put(label, outcome),
              () -> tasks.put(label, task(heat.cell(label), soFar, withCosts))));
      Effort effort = tape instanceof TapeStore.Stored stored
          ? race(heat, stored, tasks, race, outcomes)
          : Effort.NONE;
      return new Measured(
          replicates.keySet().stream()
              .map(label -> requireNonNull(outcomes.get(label)))
              .toList(),
          effort.plus(Effort.ofSeconds((System.nanoTime() - began) / 1e9)));
    });
  }

  /** Runs the tasks, and adds their outcomes. */
  private Effort race(
      WorkloadPoint heat,
      TapeStore.Stored tape,
      Map<String, TapeRace.Task> tasks,
      int firstRace,
      Map<String, Outcome> outcomes) {
    Timing timing = plan.timing();
    int timers = heat.point().timers();
    RaceRunner.Result result = RaceRunner.of(
            new TapeRace(tape.file(), tasks, plan.plugins(), timers, timing.budgetNs()),
            new TurnTiming(
                Duration.ofMillis(timing.warmupMs()),
                timing.iterations(),
                Duration.ofMillis(timing.turnMs(timers))),
            Stream.concat(Stream.of(Player.JVM_OPTION), timing.jvmOptions().stream())
                .toList(),
            apart.getOrDefault(heat, Set.of()),
            new Random(plan.seed() + firstRace).nextLong(),
            scratch)
        .run(List.copyOf(tasks.keySet()));
    apart.put(heat, result.apart());
    int disturbed = 0;
    for (int index = 0; index < result.forks().size(); index++) {
      int race = firstRace + index;
      Map<String, RivalResult> fork = result.forks().get(index);
      fork.forEach(
          (label, replicate) -> outcomes.put(label, outcome(heat.cell(label), race, replicate)));
      disturbed += fork.values().stream().anyMatch(RivalResult::disturbed) ? 1 : 0;
    }
    return new Effort(List.copyOf(result.jvmOptions()), result.repeats(), disturbed, 0, 0);
  }

  private static Outcome outcome(Cell cell, int race, RivalResult replicate) {
    return replicate.status() == Status.OK
        ? Outcome.of(cell, race, replicate.samples(), replicate.costs()).taking(replicate.seconds())
        : Outcome.without(cell, replicate.status(), replicate.reason());
  }

  private TapeRace.Task task(Cell cell, int replicates, boolean withCosts) {
    if (cell.measuresFloor()) {
      return new TapeRace.Task(Cell.FLOOR, false, false, false);
    }
    return new TapeRace.Task(
        spec(cell).toString(),
        replicates == 0,
        withCosts && replicates == 0,
        withCosts
            && plan.timing().operations()
            && replicates < Math.max(Mean.LEAST_REPLICATES, plan.timing().forks()));
  }

  private Spec spec(Cell cell) {
    return plan.entrant(cell.structure()).specAt(cell.point(), catalog);
  }

  /** Returns the outcome of a cell that cannot be raced on a tape. */
  private Optional<Outcome> refusal(Cell cell, TapeStore.Entry entry) {
    if (entry instanceof TapeStore.Refused refused) {
      return Optional.of(Outcome.without(cell, refused.status(), refused.reason()));
    }
    if (cell.measuresFloor()) {
      return Optional.empty();
    }
    TapeStore.Stored tape = (TapeStore.Stored) entry;
    try {
      return beyond(spec(cell).guarantees(tape.ids(), tape.longestDelay()), tape.longestDelay())
          .map(reason -> Outcome.without(cell, Status.OUT_OF_RANGE, reason));
    } catch (RuntimeException | LinkageError e) {
      return Optional.of(Outcome.without(cell, Status.FAILED, Violation.describe(e)));
    }
  }

  private static Optional<String> beyond(Guarantees guarantees, long longestDelay) {
    if (longestDelay > guarantees.range()) {
      return Optional.of(
          "a delay of " + longestDelay + " ticks is beyond its range of " + guarantees.range());
    }
    return guarantees.lateShare() * Tape.LATENESS_DIVISOR > 1
        ? Optional.of(
            "it may fire over a seventh of a delay late, by when the tape has reused the id")
        : Optional.empty();
  }

  @Override
  public void close() {
    scratch.close();
  }
}
