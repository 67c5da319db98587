package dev.timerbench.harness.experiment.contention;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.harness.engine.fork.TurnTiming;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Gives each cell its worker threads, in a JVM of its own. */
final class ContentionRaces implements RaceSetup {
  private static final int LONGEST_WARM_UP_FACTOR = 10;

  private final Plan plan;
  private final int timersPerThread;
  private final Map<Cell, ContentionCase> cases = new HashMap<>();

  ContentionRaces(Plan plan) {
    this.plan = plan;
    ContentionSettings settings = ContentionSettings.of(plan);
    timersPerThread = settings.timersPerThread();
    ContentionCase.all(plan.entrants(), settings).forEach(one -> cases.put(one.cell(), one));
  }

  @Override
  public RivalFactory rival(Cell cell, int replicates) {
    return new ContentionRival.Task(
        requireNonNull(cases.get(cell)),
        StructureRef.of(plan, cell.structure()),
        timersPerThread,
        Duration.ofMillis(plan.timing().iterationMs()),
        plan.seed());
  }

  /** The compiler shares the cores with the threads, so more of them need a longer warm-up. */
  @Override
  public TurnTiming timing(Cell cell) {
    Timing timing = plan.timing();
    int threadsPerCore = 1
        + (requireNonNull(cases.get(cell)).threads() - 1)
            / Runtime.getRuntime().availableProcessors();
    return new TurnTiming(
        Duration.ofMillis(timing.warmupMs())
            .multipliedBy(Math.min(LONGEST_WARM_UP_FACTOR, threadsPerCore)),
        timing.iterations(),
        Duration.ofMillis(timing.iterationMs()),
        true);
  }

  @Override
  public double guessSeconds(Cell cell) {
    TurnTiming timing = timing(cell);
    return (double)
            timing.warmUp().plus(timing.turn().multipliedBy(timing.turns())).toMillis()
        / 1000;
  }
}
