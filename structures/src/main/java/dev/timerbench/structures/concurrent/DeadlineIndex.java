package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Says when to look at each id, by a {@link TimerQueue} of any range. If the heap or the stack runs
 * out halfway through a change, the queue cannot be trusted and is dropped. Its owner then fills a
 * new one.
 */
final class DeadlineIndex {
  /** A constant, since the first use of a lambda takes memory. */
  @SuppressWarnings("UnnecessaryLambda")
  private static final IntConsumer IGNORE = _ -> {};

  private final Supplier<TimerQueue> newQueue;
  private final long range;
  private @Nullable TimerQueue queue;
  private long now;

  DeadlineIndex(Spec structure, int ids, long longestDelay) {
    newQueue = () -> structure.create(ids, longestDelay);
    range = structure.guarantees(ids, longestDelay).range();
    queue = newQueue.get();
  }

  long now() {
    return now;
  }

  boolean isDropped() {
    return queue == null;
  }

  void drop() {
    queue = null;
  }

  /** Begins again, with no ids. */
  void renew() {
    queue = newQueue.get();
    advance(now, IGNORE);
  }

  /**
   * Returns the tick by which to call {@link #advance}. An id beyond the range expires at the end
   * of the range.
   */
  long put(int id, long deadline) {
    long tick = Math.min(Ticks.deadline(deadline, now), Ticks.plus(now, range));
    try {
      if (queue != null) {
        queue.start(id, tick);
        return tick;
      }
    } catch (VirtualMachineError _) {
      drop();
    }
    return Ticks.plus(now, 1);
  }

  void advance(long tick, IntConsumer expired) {
    now = tick;
    try {
      if (queue != null) {
        queue.advance(tick, expired);
      }
    } catch (VirtualMachineError _) {
      drop();
    }
  }

  long nextWakeup() {
    try {
      if (queue != null) {
        return queue.nextWakeup();
      }
    } catch (VirtualMachineError _) {
      drop();
    }
    return Ticks.plus(now, 1);
  }
}
