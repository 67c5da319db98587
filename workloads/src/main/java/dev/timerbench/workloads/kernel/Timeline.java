package dev.timerbench.workloads.kernel;

import java.util.OptionalInt;
import java.util.OptionalLong;

/** Puts the events of one timer system, named by their index, on a clock of ticks. */
interface Timeline {
  /** Returns an event's time: from 0, and never before that of the event ahead of it. */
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
