package dev.timerbench.workloads.kernel;

import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Gives the times and delays of one timer system's events in ticks. An event is named by its index.
 */
interface EventClock {
  /** Returns an event's time: from 0, and never before that of the previous event. */
  long time(int event);

  /**
   * Returns the delay that a start asked for, if that can be known.
   *
   * @param expiry the event at which it fired, if it did
   */
  OptionalLong delay(int start, OptionalInt expiry);

  /** Says how long a tick is. */
  String tick();
}
