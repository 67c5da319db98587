package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.harness.engine.fork.TurnTiming;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.Analysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes each rate's schedule, and leaves a service out of the rates beyond one that overloaded it.
 */
final class ServicesRaces implements RaceSetup {
  /** Below this, as for the caller alone, a collection is too far off to be waited for. */
  private static final int LOW_RATE = 20_000;

  private final Plan plan;
  private final ServicesSettings settings;
  private final Path scheduleFile;

  /** The floor's cell at the workload and rate whose schedule is in the file. */
  private @Nullable Cell stored;

  private int longestDelayMs;

  ServicesRaces(Plan plan, Path scheduleFile) {
    this.plan = plan;
    this.settings = ServicesSettings.of(plan);
    this.scheduleFile = scheduleFile;
  }

  @Override
  public RivalFactory rival(Cell cell, int replicates) throws IOException {
    Service.Opener opener = opener(cell.structure());
    if (ServiceCells.idles(cell)) {
      return new IdleRival(opener, settings.idleTimers(), settings.idleMs(), plan.seed());
    }
    storeSchedule(new Cell(Cell.FLOOR, cell.workload(), cell.point()));
    boolean allocatesLittle = cell.measuresFloor() || ServiceCells.rate(cell) < LOW_RATE;
    long longestSpanMs = allocatesLittle ? spanMs() : LoadRival.MOST_SPANS * spanMs();
    return new LoadRival(
        opener,
        scheduleFile.toString(),
        settings.habits(ServiceLoad.of(plan, cell)),
        longestDelayMs,
        plan.timing().warmupMs(),
        spanMs(),
        longestSpanMs);
  }

  /** A schedule in real time cannot pause between turns. */
  @Override
  public TurnTiming timing(Cell cell) {
    return TurnTiming.noTurns(true);
  }

  @Override
  public double guessSeconds(Cell cell) {
    return (double) (plan.timing().warmupMs() + spanMs()) / 1000;
  }

  @Override
  public boolean isRepeated(Cell cell, Analysis soFar) {
    return !ServiceCells.idles(cell);
  }

  @Override
  public Optional<Outcome> leftOut(Cell cell, Map<Cell, Outcome> soFar) {
    if (ServiceCells.idles(cell)) {
      return Optional.empty();
    }
    int offered = ServiceCells.rate(cell);
    if (cell.measuresFloor()
        && ServiceCells.services(plan.entrants(), settings).stream()
            .map(service -> soFar.get(ServiceCells.at(service, cell.workload(), offered)))
            .allMatch(outcome -> outcome != null && !outcome.succeeded())) {
      return Optional.of(Outcome.without(cell, Status.OVER_BUDGET, "no service ran at this rate"));
    }
    return settings.rates().stream()
        .filter(rate -> rate < offered
            && settings.isOverloaded(
                Optional.ofNullable(
                    soFar.get(ServiceCells.at(cell.structure(), cell.workload(), rate))),
                rate))
        .findFirst()
        .map(rate -> Outcome.without(
            cell, Status.OVER_BUDGET, String.format("it was overloaded at %,d/s", rate)));
  }

  private long spanMs() {
    return (long) plan.timing().iterations() * plan.timing().iterationMs();
  }

  private Service.Opener opener(String service) {
    for (Entrant entrant : plan.entrants()) {
      for (OwnInterface own : settings.interfaces()) {
        if (own.on(entrant.label()).equals(service)) {
          return own.opener(StructureRef.of(plan, entrant.label()));
        }
      }
    }
    return settings.peers().stream()
        .filter(peer -> peer.toString().equals(service))
        .findFirst()
        .map(peer -> peer.opener(settings.wheel()))
        .orElse(NoService.OPENER);
  }

  private void storeSchedule(Cell floor) throws IOException {
    if (!floor.equals(stored)) {
      Schedule schedule = RatedSchedules.at(
          ServiceCells.rate(floor), ServiceLoad.of(plan, floor).workload(), plan.seed());
      schedule.write(scheduleFile);
      longestDelayMs = schedule.longestDelayMs();
      stored = floor;
    }
  }
}
