package dev.timerbench.harness.threads.services;

import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.ServicesSweeps;
import dev.timerbench.harness.plan.Timing;
import dev.timerbench.harness.results.Status;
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
  private static final double HOPELESS = 10;

  private final Plan plan;
  private final ServicesSweeps sweeps;
  private final TrialFork fork;
  private final Path tapeFile;
  private @Nullable ServiceCell stored;
  private int longestDelayMs;

  ServicesMeter(Plan plan, ServicesSweeps sweeps, TrialFork fork) {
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
    return fork.run(new LoadTrial(
        opener,
        tapeFile.toString(),
        longestDelayMs,
        cell.service().equals(ServiceCell.FLOOR) ? timing.warmupMs() / 4 : timing.warmupMs(),
        (long) timing.iterations() * timing.iterationMs()));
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
    if (cell.service().equals(ServiceCell.FLOOR)
        && earlier.stream()
            .noneMatch(result -> result.status() == Status.OK
                && result.cell().of(ServiceCell.FLOOR).equals(cell))) {
      throw new TrialFailure(Status.OVER_BUDGET, "no service ran at this rate");
    }
    for (Result<ServiceCell, Reading> result : earlier) {
      ServiceCell lower = result.cell();
      Reading reading = result.reading();
      if (reading != null
          && lower.service().equals(cell.service())
          && lower.workload().equals(cell.workload())
          && lower.offeredPerS() < cell.offeredPerS()
          && (reading.achievedPerS() < KEPT_UP * lower.offeredPerS()
              || reading.lateP99Ns() > HOPELESS * sweeps.lateLimitMs() * 1e6)) {
        throw new TrialFailure(
            Status.OVER_BUDGET, String.format("it was overloaded at %,d/s", lower.offeredPerS()));
      }
    }
  }

  private void store(ServiceCell point) throws IOException, TrialFailure {
    if (!point.equals(stored)) {
      Load load = plan.loads().stream()
          .filter(each -> each.name().equals(point.workload()))
          .findFirst()
          .orElseThrow();
      Tape tape = new RatedTapes(load, plan.seed()).at(point.offeredPerS());
      tape.write(tapeFile);
      longestDelayMs = Math.toIntExact(tape.longestDelay());
      stored = point;
    }
  }
}
