package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.record.Status;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.TapeMismatchException;
import dev.timerbench.workloads.generated.TapeTooLargeException;
import dev.timerbench.workloads.generated.Workload;

/** Makes a workload's tape for a given rate, by choosing the number of timers. */
final class RatedTapes {
  /** Every cell runs for two longest delays besides its measured span. */
  private static final long LONGEST_DELAY_MS = 120_000;

  private static final int PILOT_TIMERS = 1000;
  private static final double RATE_TOLERANCE = 0.02;

  private final Workload workload;
  private final long seed;
  private final double ratePerTimer;

  /** Throws {@link InputException} if the load cannot be played in real time. */
  RatedTapes(WorkloadSource load, long seed) {
    String refusal = "the workload " + load.name() + " cannot run in real time, at 1 ms a tick: ";
    if (!(load instanceof WorkloadSource.Generated generated)
        || generated.workload().eventsPerTick() != 0) {
      throw new InputException(refusal + "it sets its own rate with events-per-tick");
    }
    this.workload = generated.workload();
    this.seed = seed;
    if (workload.ownerBytesOr(0) > 0) {
      throw new InputException(refusal + "it sets owner-bytes, and here each timer has a request");
    }
    try {
      Tape pilot = Generator.generateOneTrack(workload, PILOT_TIMERS, seed);
      if (Schedule.longestDelayMs(pilot) > LONGEST_DELAY_MS) {
        throw new InputException(
            refusal + "its delays pass the limit of " + LONGEST_DELAY_MS + " ms");
      }
      ratePerTimer = Schedule.ratePerS(pilot) / PILOT_TIMERS;
    } catch (TapeTooLargeException | TapeMismatchException e) {
      throw new InputException(refusal + e.getMessage());
    }
  }

  Tape at(int ratePerS) {
    long timers = Math.max(1, Math.round(ratePerS / ratePerTimer));
    if (timers > Generator.MAX_TIMERS) {
      throw new LeftOutException(
          Status.OVER_BUDGET, "this rate needs " + timers + " pending timers");
    }
    try {
      Tape tape = Generator.generateOneTrack(workload, (int) timers, seed);
      if (Math.abs(Schedule.ratePerS(tape) / ratePerS - 1) > RATE_TOLERANCE) {
        throw new LeftOutException(
            Status.OUT_OF_RANGE, "no number of timers gives this rate to within 2%");
      }
      return tape;
    } catch (TapeMismatchException e) {
      throw new LeftOutException(Status.FAILED, String.valueOf(e.getMessage()));
    } catch (TapeTooLargeException e) {
      throw new LeftOutException(
          Status.OVER_BUDGET, "the schedule is too large: " + e.getMessage());
    }
  }
}
