package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.record.Status;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.TapeMismatchException;
import dev.timerbench.workloads.generated.TapeTooLargeException;
import dev.timerbench.workloads.generated.Workload;
import dev.timerbench.workloads.trace.TraceFile;

/** Makes a load's schedule for a given rate. For a workload, that chooses the number of timers. */
public final class RatedSchedules {
  private static final int PILOT_TIMERS = 1000;
  private static final double RATE_TOLERANCE = 0.02;
  private static final int HIGHEST_TRACE_RATE = 10_000_000;

  private RatedSchedules() {}

  /**
   * Returns the starts and resets a second for each timer that is pending. Throws
   * {@link InputException} if the workload cannot be played in real time.
   */
  public static double ratePerTimer(WorkloadSource.Generated load, long seed) {
    Workload workload = load.workload();
    String refusal = "the workload " + load.name() + " cannot run in real time, at 1 ms a tick: ";
    if (workload.eventsPerTick() != 0) {
      throw new InputException(refusal + "it sets its own rate with events-per-tick");
    }
    if (workload.ownerBytesOr(0) > 0) {
      throw new InputException(refusal + "it sets owner-bytes, and here each timer has a request");
    }
    try {
      return schedule(workload, PILOT_TIMERS, seed).ratePerS() / PILOT_TIMERS;
    } catch (TapeTooLargeException | TapeMismatchException e) {
      throw new InputException(refusal + e.getMessage());
    }
  }

  static Schedule at(int ratePerS, WorkloadSource load, long seed) {
    return switch (load) {
      case WorkloadSource.Generated generated -> ofWorkload(ratePerS, generated, seed);
      case WorkloadSource.Recorded _
      when ratePerS > HIGHEST_TRACE_RATE ->
        throw new LeftOutException(
            Status.OVER_BUDGET, String.format("a trace plays at up to %,d/s", HIGHEST_TRACE_RATE));
      case WorkloadSource.Recorded recorded -> {
        TraceFile read = recorded.read();
        double burstSize = read.facilities().burstSize(recorded.facility()).orElse(1);
        yield TraceScheduler.schedule(recorded.traceIn(read), burstSize, ratePerS, seed);
      }
    };
  }

  private static Schedule ofWorkload(int ratePerS, WorkloadSource.Generated load, long seed) {
    double ratePerTimer = ratePerTimer(load, seed);
    long timers = Math.max(1, Math.round(ratePerS / ratePerTimer));
    if (timers > Generator.MAX_TIMERS) {
      throw new LeftOutException(
          Status.OVER_BUDGET, "this rate needs " + timers + " pending timers");
    }
    try {
      Schedule schedule = schedule(load.workload(), (int) timers, seed);
      if (Math.abs(schedule.ratePerS() - ratePerS) > Math.max(1, RATE_TOLERANCE * ratePerS)) {
        throw new LeftOutException(
            Status.OUT_OF_RANGE, "no number of timers gives this rate to within 2%");
      }
      return schedule;
    } catch (TapeMismatchException e) {
      throw new LeftOutException(Status.FAILED, String.valueOf(e.getMessage()));
    } catch (TapeTooLargeException e) {
      throw new LeftOutException(
          Status.OVER_BUDGET, "the schedule is too large: " + e.getMessage());
    }
  }

  private static Schedule schedule(Workload workload, int timers, long seed) {
    return TapeScheduler.schedule(Generator.generateOneTrack(workload, timers, seed));
  }
}
