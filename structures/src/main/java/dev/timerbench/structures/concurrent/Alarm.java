package dev.timerbench.structures.concurrent;

import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * A timer that any thread may start, reset or stop, any number of times. Extend it to keep the
 * timer and its data in one object.
 *
 * <p>Each start of an alarm that is not pending ends in exactly one way: it fires, one
 * {@link #stop} returns true, or a shutdown returns it.
 */
public abstract class Alarm {
  private static final AtomicReferenceFieldUpdater<Alarm, @Nullable TimerShard> HOLDER =
      AtomicReferenceFieldUpdater.newUpdater(Alarm.class, TimerShard.class, "holder");

  /** The shard where it was last started, whose lock guards every write to these fields. */
  private volatile @Nullable TimerShard holder;

  // Its slot in the shard's AlarmTable. It is pending for as long as that slot holds it.
  @Nullable
  Alarm @Nullable [] segment;

  int id;

  /** In the shard's unit of time. While its start is batched, this is the delay's complement. */
  long deadline;

  /** Whether it has left the timer queue, and waits for a thread to fire it. */
  boolean due;

  /** Called with no lock held, when the alarm is no longer pending. */
  protected abstract void fire();

  /**
   * Stops the alarm, which can be done until it begins to fire.
   *
   * @return whether it was pending
   */
  public final boolean stop() {
    // Only the lock can tell an idle alarm from one that is moving to another slot.
    return AlarmTable.remove(this) || removeUnderLock(false);
  }

  /** Fires it, unless it was stopped or reset after it came due; returns whether it did. */
  final boolean fireIfDue() {
    if (!removeUnderLock(true)) {
      return false;
    }
    try {
      fire();
    } catch (Throwable failure) {
      report(failure);
    }
    return true;
  }

  final @Nullable TimerShard holder() {
    return holder;
  }

  /** Returns its holder, which a new alarm gets from the first thread that starts it. */
  final TimerShard holderOr(TimerShard first) {
    TimerShard known;
    while ((known = holder) == null) {
      if (HOLDER.compareAndSet(this, null, first)) {
        return first;
      }
    }
    return known;
  }

  final void setHolder(TimerShard shard) {
    HOLDER.lazySet(this, shard);
  }

  private boolean removeUnderLock(boolean onlyIfDue) {
    for (TimerShard shard; (shard = holder) != null; ) {
      synchronized (shard.lock) {
        if (holder == shard) {
          return (due || !onlyIfDue) && AlarmTable.remove(this);
        }
      }
    }
    return false;
  }

  private static void report(Throwable failure) {
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    } catch (Throwable _) {
      // As the JVM does with a handler that throws. The other due alarms must still fire.
    }
  }
}
