package dev.timerbench.structures;

import java.util.function.IntConsumer;

/**
 * A set of pending timers on a clock that the caller moves. It owns no thread, reads no clock and
 * is not thread-safe.
 *
 * <p>Time is a non-negative count of ticks, from 0. The caller picks the ids: small non-negative
 * ints, like file descriptors. Memory follows the highest id in use. A call that throws
 * {@link IllegalArgumentException} has changed nothing.
 */
public interface TimerQueue {
  /** The deadline of a timer that stays pending and does not fire. */
  long NEVER = Long.MAX_VALUE;

  /** Ids run from 0 up to, but not including, this. */
  int ID_LIMIT = 1 << 26;

  /**
   * Arms a timer, or moves it if it is pending. A deadline that is not after {@link #now} means the
   * next tick.
   *
   * @return whether it was pending
   * @throws IllegalArgumentException if the id is bad or the deadline is beyond the range
   */
  boolean start(int id, long deadline);

  /**
   * Stops a timer.
   *
   * @return whether it was pending
   * @throws IllegalArgumentException if the id is bad
   */
  boolean stop(int id);

  /**
   * Moves the clock and fires what is due, at a cost that does not depend on the ticks skipped.
   *
   * <p>The callback sees the new time. It may start or stop any timer, but may not advance. If it
   * throws, the remaining due timers fire on the next call.
   *
   * @return how many fired
   * @throws IllegalArgumentException if the clock would move backward
   */
  int advance(long now, IntConsumer expired);

  /** Returns a tick after {@link #now} and not after the first firing; {@link #NEVER} if empty. */
  long nextWakeup();

  /** Returns the time last given to {@link #advance}, or 0. */
  long now();

  /** Returns how many timers are pending. */
  int size();
}
