package dev.timerbench.structures.concurrent;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One queue under one lock. A thread gets its shard from {@link ShardedTimers#join}.
 *
 * <p>Callers say what time it is, in ticks. They need not agree: the shard's clock is the latest
 * time that it was told.
 */
public final class TimerShard {
  private final Object lock = new Object();
  private final AlarmQueue alarms;
  private boolean closed;

  TimerShard(AlarmQueue alarms) {
    this.alarms = alarms;
  }

  /**
   * Starts an alarm in this shard or, if it is pending, moves its deadline in the shard where it
   * is. A deadline that is not after the shard's clock means the next tick.
   *
   * @return whether it was pending
   * @throws IllegalStateException if this shard has been retired or shut down
   */
  public boolean start(Alarm alarm, long now, long deadline) {
    while (true) {
      TimerShard holder = alarm.holder();
      TimerShard shard = holder == null ? this : holder;
      synchronized (shard.lock) {
        if (shard.ensureHeld(alarm, holder)) {
          shard.alarms.catchUp(now);
          shard.alarms.arm(alarm.id, deadline);
          return holder != null;
        }
      }
    }
  }

  /** As {@link #start}, for a delay on the real clock. */
  boolean startAfter(Alarm alarm, long delayNs, ServiceClock clock) {
    while (true) {
      TimerShard holder = alarm.holder();
      TimerShard shard = holder == null ? this : holder;
      synchronized (shard.lock) {
        if (shard.ensureHeld(alarm, holder)) {
          shard.alarms.armAfter(alarm.id, delayNs, clock);
          return holder != null;
        }
      }
    }
  }

  /**
   * Fires what is due, on the calling thread, and takes no lock if nothing is. What an alarm throws
   * goes to the thread's handler of uncaught exceptions, and the other alarms still fire.
   *
   * @return how many fired
   */
  public int runDue(long now) {
    return runDue(now, Alarm::fire);
  }

  int runDue(long now, Consumer<Alarm> runner) {
    if (now < alarms.wakeup()) {
      return 0;
    }
    List<Alarm> due;
    synchronized (lock) {
      due = closed ? List.of() : alarms.takeDue(now);
    }
    for (Alarm alarm : due) {
      try {
        runner.accept(alarm);
      } catch (Throwable failure) {
        report(failure);
      }
    }
    return due.size();
  }

  /** Returns, without locking, a tick that is not after the first firing. */
  public long nextWakeup() {
    return alarms.wakeup();
  }

  /** Returns false if the alarm is not here, as it may have left while the caller waited. */
  boolean remove(Alarm alarm) {
    synchronized (lock) {
      if (alarm.holder() != this) {
        return false;
      }
      alarms.remove(alarm.id);
      alarm.setHolder(null);
      return true;
    }
  }

  int size() {
    synchronized (lock) {
      return alarms.size();
    }
  }

  void endShortSleep() {
    synchronized (lock) {
      alarms.endShortSleep();
    }
  }

  /** Closes this shard and moves its alarms. Calls must not overlap, as each takes two locks. */
  void handOver(TimerShard target) {
    synchronized (lock) {
      synchronized (target.lock) {
        alarms.moveTo(target.alarms).forEach(alarm -> alarm.setHolder(target));
        closed = true;
      }
    }
  }

  /** Closes this shard, and stops and returns its alarms. */
  List<Alarm> close() {
    synchronized (lock) {
      closed = true;
      List<Alarm> pending = alarms.drain();
      pending.forEach(alarm -> alarm.setHolder(null));
      return pending;
    }
  }

  private static void report(Throwable failure) {
    Thread thread = Thread.currentThread();
    try {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    } catch (Throwable _) {
      // As the JVM does with a handler that throws. The other due alarms must still fire.
    }
  }

  /** Makes sure that an alarm is here; returns false if it moved since its holder was read. */
  private boolean ensureHeld(Alarm alarm, @Nullable TimerShard holder) {
    if (holder != null) {
      return alarm.holder() == this;
    }
    if (closed) {
      throw new IllegalStateException("this shard has been retired or shut down");
    }
    alarms.reserve(1);
    boolean claimed = alarm.claimFor(this);
    if (claimed) {
      alarms.add(alarm);
    }
    return claimed;
  }
}
