package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One queue under one lock. A thread gets its shard from {@link ShardedTimers#join}.
 *
 * <p>Callers say what time it is, in ticks. They need not agree: the shard's clock is the latest
 * time that it was told.
 */
public final class TimerShard {
  final Object lock = new Object();

  private final AlarmQueue alarms;
  private @Nullable PendingStartBatch batch;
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
    return startAt(alarm, now, Ticks.deadline(deadline, now));
  }

  /**
   * Fires what is due, on the calling thread, and takes no lock if nothing is. What an alarm throws
   * goes to the thread's handler of uncaught exceptions, and the other alarms still fire.
   *
   * @return how many fired
   */
  public int runDue(long now) {
    if (!alarms.mayHaveDue(now)) {
      return 0;
    }
    List<Alarm> due = new ArrayList<>();
    takeDue(now, due);
    int fired = 0;
    for (int i = 0; i < due.size(); i++) {
      fired += due.get(i).fireIfDue() ? 1 : 0;
    }
    return fired;
  }

  /** Returns, without locking, a tick that is not after the first firing. */
  public long nextWakeup() {
    return alarms.wakeup();
  }

  static long earliestWakeup(List<TimerShard> shards) {
    long earliest = TimerQueue.NEVER;
    for (TimerShard shard : shards) {
      earliest = Math.min(earliest, shard.nextWakeup());
    }
    return earliest;
  }

  /** As {@link #start}, but a deadline that has come is due at once. */
  boolean startAt(Alarm alarm, long now, long deadline) {
    while (true) {
      TimerShard shard = alarm.holderOr(this);
      synchronized (shard.lock) {
        if (shard.admit(alarm, this)) {
          shard.alarms.catchUp(now);
          boolean wasPending = shard.alarms.add(alarm);
          if (deadline > now) {
            shard.alarms.arm(alarm, deadline);
          } else {
            shard.alarms.armOverdue(alarm, deadline);
          }
          return wasPending;
        }
      }
    }
  }

  /** As {@link #startAt}, for a delay on the real clock. */
  boolean startAfter(Alarm alarm, long delayNs, ServiceClock clock) {
    while (true) {
      TimerShard shard = alarm.holderOr(this);
      synchronized (shard.lock) {
        if (shard.admit(alarm, this)) {
          if (shard.batch == null) {
            shard.batch = new PendingStartBatch(shard, shard.alarms, clock);
          }
          boolean wasPending = shard.alarms.add(alarm);
          shard.batch.add(alarm, delayNs);
          return wasPending;
        }
      }
    }
  }

  /** Returns the deadline of an alarm whose holder this is. */
  long deadlineOf(Alarm alarm) {
    synchronized (lock) {
      flushStarts();
      return alarm.deadline;
    }
  }

  void takeDue(long now, List<Alarm> taken) {
    if (alarms.mayHaveDue(now)) {
      synchronized (lock) {
        flushStarts();
        alarms.takeDue(now, taken);
      }
    }
  }

  void endShortSleep() {
    synchronized (lock) {
      if (batch != null) {
        batch.endShortSleep();
      }
    }
  }

  boolean isEmpty() {
    synchronized (lock) {
      return alarms.isEmpty();
    }
  }

  /** Closes this shard and moves its alarms. Calls must not overlap, as each takes two locks. */
  void handOver(TimerShard target) {
    synchronized (lock) {
      synchronized (target.lock) {
        alarms.moveTo(target.alarms, target);
        closed = true;
      }
    }
  }

  /** Refuses further starts, and returns the alarms, which stay pending. */
  List<Alarm> refuseStarts() {
    synchronized (lock) {
      closed = true;
      return alarms.toList();
    }
  }

  /** Refuses further starts, and stops and returns the alarms. */
  List<Alarm> drain() {
    synchronized (lock) {
      closed = true;
      flushStarts();
      return alarms.drain();
    }
  }

  private void flushStarts() {
    if (batch != null) {
      batch.flush();
    }
  }

  /**
   * Returns whether an alarm is to be started here. If it is idle and the caller has another shard,
   * it is passed on to that one.
   */
  private boolean admit(Alarm alarm, TimerShard callers) {
    if (alarm.holder() != this) {
      return false;
    }
    if (callers != this && !AlarmTable.holds(alarm)) {
      alarm.setHolder(callers);
      return false;
    }
    if (closed) {
      throw new IllegalStateException("these timers have been retired or shut down");
    }
    return true;
  }
}
