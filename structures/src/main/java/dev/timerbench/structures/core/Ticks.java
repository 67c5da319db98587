package dev.timerbench.structures.core;

import dev.timerbench.structures.TimerQueue;

/** Arithmetic on times, which saturates at {@link TimerQueue#NEVER}. */
public final class Ticks {
  private Ticks() {}

  /** Adds two non-negative counts of ticks. */
  public static long plus(long time, long ticks) {
    long sum = time + ticks;
    return sum < 0 ? TimerQueue.NEVER : sum;
  }

  /** Returns the deadline that a request made at {@code now} stands for. */
  public static long deadline(long requested, long now) {
    return requested > now ? requested : plus(now, 1);
  }

  /**
   * Returns the least power of two that is at least {@code ticks}, or {@code cap} if that is less.
   */
  public static int slotsFor(long ticks, int cap) {
    return ticks <= 1 ? 1 : Integer.highestOneBit((int) Math.min(ticks, cap) - 1) << 1;
  }
}
