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

  /** The shard where it is pending, whose lock guards any change to this and to {@link #id}. */
  private volatile @Nullable TimerShard holder;

  int id;

  /** Called with no lock held, when the alarm is no longer pending. */
  protected abstract void fire();

  /**
   * Stops the alarm.
   *
   * @return whether it was pending. If not, it may have been taken for firing and not yet run
   */
  public final boolean stop() {
    for (TimerShard shard; (shard = holder) != null; ) {
      if (shard.remove(this)) {
        return true;
      }
    }
    return false;
  }

  final @Nullable TimerShard holder() {
    return holder;
  }

  /** Two threads may start an idle alarm at once, each under its own shard's lock: one wins. */
  final boolean claimFor(TimerShard shard) {
    return HOLDER.compareAndSet(this, null, shard);
  }

  final void setHolder(@Nullable TimerShard shard) {
    HOLDER.lazySet(this, shard);
  }
}
