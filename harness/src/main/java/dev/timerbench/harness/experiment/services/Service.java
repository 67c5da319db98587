package dev.timerbench.harness.experiment.services;

import java.io.Serializable;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * A timer service at 1 ms resolution, used as its own experts would. It tells its
 * {@link FiringAudit} of each timer that begins and each that fires.
 *
 * <p>A timer has two times. {@code earliestNs} is its delay after a clock reading from before the
 * call, so a firing before that is early. {@code lagUs} is how far that reading was behind the
 * schedule, which counts as lateness.
 *
 * @param <T> its handle on a timer
 */
interface Service<T> {
  /** Starts a service in the fork that it is sent to. */
  interface Opener extends Serializable {
    Service<?> open(int longestDelayMs, FiringAudit audit);
  }

  T start(long earliestNs, int lagUs, int delayMs);

  /** Returns whether the timer was pending. */
  boolean stop(T timer);

  /** Moves a timer, or starts another if it has ended. */
  T reset(T timer, long earliestNs, int lagUs, int delayMs);

  /**
   * Reads a timer's request and handle, but nothing else of the service's, and returns any value.
   */
  long touch(T timer);

  /** Returns whether it rounds time down to a millisecond, and so may fire that much early. */
  default boolean roundsDown() {
    return false;
  }

  /**
   * Repeats a step of the caller's, on the thread that this service's users call it from. The step
   * returns how many nanoseconds to wait before the next, or a negative number after the last.
   */
  default void repeat(LongSupplier step) {
    for (long napNs; (napNs = step.getAsLong()) >= 0; ) {
      LockSupport.parkNanos(napNs);
    }
  }

  /** Ends its threads. */
  void close() throws Exception;
}
