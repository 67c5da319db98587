package dev.timerbench.harness.experiment.paper;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.harness.engine.fork.TurnTiming;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.measure.PaperTask;
import dev.timerbench.harness.stats.Analysis;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives the timed cases turns and replicates, and measures the others once. */
final class PaperRaces implements RaceSetup {
  private final Timing timing;
  private final Map<Cell, PaperCase> cases;

  PaperRaces(Plan plan) {
    timing = plan.timing();
    cases = PaperSettings.of(plan).cases().collect(Collectors.toMap(PaperCase::cell, one -> one));
  }

  @Override
  public RivalFactory rival(Cell cell, int replicates) {
    return new PaperTask(requireNonNull(cases.get(cell)));
  }

  @Override
  public TurnTiming timing(Cell cell) {
    return isTimed(cell) ? TurnTiming.of(timing, cell.point().timers()) : TurnTiming.noTurns(false);
  }

  @Override
  public double guessSeconds(Cell cell) {
    return isTimed(cell) ? 0.2 : 0.05;
  }

  @Override
  public boolean isRepeated(Cell cell, Analysis soFar) {
    return isTimed(cell);
  }

  private boolean isTimed(Cell cell) {
    return requireNonNull(cases.get(cell)).study().isTimed();
  }
}
