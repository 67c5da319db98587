package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.threads.CellResults;
import dev.timerbench.harness.threads.Result;
import dev.timerbench.harness.threads.Study;
import dev.timerbench.harness.threads.fork.Structure;
import dev.timerbench.harness.threads.fork.TrialFailure;
import dev.timerbench.harness.threads.fork.TrialFork;
import dev.timerbench.workloads.Tape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes each rate's tape once, and leaves a service out of the rates beyond its breaking point. */
final class ServicesMeter implements Study.Meter<ServiceCell, Reading> {
  /** Below this share of the offered rate, a service has fallen behind. */
  static final double KEPT_UP = 0.95;

  /**
   * Lateness of this many times the limit is overload too, since some services queue their work.
   */
  private static final double HOPELESS = 5;

  /** A span that has seen no collection goes on, up to this many times its length. */
  static final int MOST_SPANS = 4;

  private final Plan plan;
  private final ServicesSettings sweeps;
  private final TrialFork fork;
  private final Path tapeFile;
  private @Nullable ServiceCell stored;
  private int longestDelayMs;

  ServicesMeter(Plan plan, ServicesSettings sweeps, TrialFork fork) {
    this.plan = plan;
    this.sweeps = sweeps;
    this.fork = fork;
    this.tapeFile = fork.scratch().resolve("tape");
  }

  @Override
  public Reading measure(ServiceCell cell, List<Result<ServiceCell, Reading>> earlier)
      throws IOException, TrialFailure {
    Timing timing = plan.timing();
    Service.Opener opener = opener(cell.service());
    if (cell.idles()) {
      return fork.run(new IdleTrial(opener, sweeps.idleTimers(), sweeps.idleMs(), plan.seed()));
    }
    refuseIfHopeless(cell, earlier);
    store(cell.of(ServiceCell.FLOOR));
    long spanMs = (long) timing.iterations() * timing.iterationMs();
    // The caller alone allocates nothing, so no collection is waited for.
    long longestSpanMs = cell.isFloor() ? spanMs : MOST_SPANS * spanMs;
    return fork.run(new LoadTrial(
        opener, tapeFile.toString(), longestDelayMs, timing.warmupMs(), spanMs, longestSpanMs));
  }

  private Service.Opener opener(String service) {
    if (service.startsWith(ServiceCell.OWN)) {
      return OwnService.opener(Structure.of(plan, service.substring(ServiceCell.OWN.length())));
    }
    return sweeps.peers().stream()
        .filter(peer -> peer.toString().equals(service))
        .findFirst()
        .map(Service.Opener::of)
        .orElse(NoService.OPENER);
  }

  private void refuseIfHopeless(ServiceCell cell, List<Result<ServiceCell, Reading>> earlier)
      throws TrialFailure {
    if (cell.isFloor()
        && earlier.stream()
            .noneMatch(result -> result.status() == Status.OK
                && result.cell().of(ServiceCell.FLOOR).equals(cell))) {
      throw new TrialFailure(Status.OVER_BUDGET, "no service ran at this rate");
    }
    for (int rate : sweeps.rates().subList(0, sweeps.rates().indexOf(cell.offeredPerS()))) {
      var lower = CellResults.of(new ServiceCell(cell.service(), cell.workload(), rate), earlier);
      if (Metric.ACHIEVED_PER_S.of(lower) < KEPT_UP * rate
          || Metric.LATE_P99_NS.of(lower) > HOPELESS * sweeps.lateLimitMs() * 1e6) {
        throw new TrialFailure(
            Status.OVER_BUDGET, String.format("it was overloaded at %,d/s", rate));
      }
    }
  }

  private void store(ServiceCell point) throws IOException, TrialFailure {
    if (!point.equals(stored)) {
      WorkloadSource load = plan.loads().stream()
          .filter(each -> each.name().equals(point.workload()))
          .findFirst()
          .orElseThrow();
      Tape tape = new RatedTapes(load, plan.seed()).at(point.offeredPerS());
      tape.write(tapeFile);
      longestDelayMs = Math.toIntExact(Schedule.longestDelayMs(tape));
      stored = point;
    }
  }
}
