package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.engine.fork.Rival;
import java.time.Duration;

/**
 * The time that a structure may take over its events, charged at regular looks. A stall, such as a
 * table's growth or a collection, says little about the time per event and is mostly left out.
 */
final class TimeBudget {
  /** Time for loading classes and compiling. */
  private static final Duration GRACE = Duration.ofMillis(400);

  /** Stalls that add up to more are the structure's pace. */
  private static final Duration MOST_FORGIVEN = Duration.ofSeconds(20);

  private final int nsPerEvent;
  private final long eventsBefore;
  private long chargedNanos;
  private long forgivenNanos;

  TimeBudget(int nsPerEvent, long eventsBefore) {
    this.nsPerEvent = nsPerEvent;
    this.eventsBefore = eventsBefore;
  }

  /** Charges the time since the last look that saw progress; past one period it is a stall. */
  void charge(long nanos) {
    long stall = Math.max(0, nanos - Rival.WATCH_PERIOD.toNanos());
    long forgiven = Math.min(stall, MOST_FORGIVEN.toNanos() - forgivenNanos);
    forgivenNanos += forgiven;
    chargedNanos += nanos - forgiven;
  }

  boolean isSpentAt(long events) {
    return chargedNanos > GRACE.toNanos() + (events - eventsBefore) * nsPerEvent;
  }

  static String message(int nsPerEvent) {
    return "while checked, it needed more than the budget of " + nsPerEvent + " ns per event and "
        + GRACE.toMillis() + " ms of grace";
  }
}
