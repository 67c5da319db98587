package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One queue under one lock. A thread gets its shard from {@link ShardedTimers#join}.
 *
 * <p>Callers say what time it is, in ticks. They need not agree: the shard's clock is the latest
 * time that it was told.
 */
public final class TimerShard {
  private final Object lock = new Object();
  private final TimerQueue queue;
  private final long range;
  private final AlarmTable alarms;
  private boolean closed;

  /** Never after the first firing. Stops leave it alone, so it may be early. */
  private volatile long wakeup = TimerQueue.NEVER;

  TimerShard(Spec structure, int timers, long longestDelay) {
    int ids = 2 * timers;
    queue = structure.create(ids, longestDelay);
    range = structure.guarantees(ids, longestDelay).range();
    alarms = new AlarmTable(ids);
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
      if (holder == null ? add(alarm, now, deadline) : holder.move(alarm, now, deadline)) {
        return holder != null;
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
    if (now < wakeup) {
      return 0;
    }
    List<Alarm> due = takeDue(now);
    for (Alarm alarm : due) {
      try {
        runner.accept(alarm);
      } catch (Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
      }
    }
    return due.size();
  }

  /** Returns, without locking, a tick that is not after the first firing. */
  public long nextWakeup() {
    return wakeup;
  }

  /** Returns false if the alarm is not here, as it may have left while the caller waited. */
  boolean remove(Alarm alarm) {
    synchronized (lock) {
      if (alarm.holder() != this) {
        return false;
      }
      queue.stop(alarm.id);
      release(alarm);
      return true;
    }
  }

  /** Closes this shard and moves its alarms. Calls must not overlap, as each takes two locks. */
  void handOver(TimerShard heir) {
    synchronized (lock) {
      synchronized (heir.lock) {
        heir.alarms.reserve(alarms.size());
        heir.catchUp(queue.now());
        closed = true;
        // Our wakeup stays, for a reader who looked at the heir before this and at us after.
        for (Alarm alarm : alarms.toList()) {
          alarms.remove(alarm);
          heir.alarms.add(alarm);
          heir.file(alarm);
          alarm.passTo(heir);
        }
      }
    }
  }

  /** Closes this shard, and stops and returns its alarms. */
  List<Alarm> close() {
    synchronized (lock) {
      closed = true;
      wakeup = TimerQueue.NEVER;
      List<Alarm> pending = alarms.toList();
      pending.forEach(this::release);
      return pending;
    }
  }

  private boolean add(Alarm alarm, long now, long deadline) {
    synchronized (lock) {
      if (closed) {
        throw new IllegalStateException("this shard has been retired or shut down");
      }
      alarms.reserve(1);
      if (!alarm.claimFor(this)) {
        return false;
      }
      alarms.add(alarm);
      arm(alarm, now, deadline);
      return true;
    }
  }

  private boolean move(Alarm alarm, long now, long deadline) {
    synchronized (lock) {
      if (alarm.holder() != this) {
        return false;
      }
      arm(alarm, now, deadline);
      return true;
    }
  }

  private void arm(Alarm alarm, long now, long deadline) {
    catchUp(now);
    alarm.deadline = deadline;
    file(alarm);
  }

  /**
   * Moves an idle queue's clock as far as it can go without firing. A wheel that judged delays from
   * a stale clock would file short ones coarsely.
   */
  private void catchUp(long now) {
    long idleUntil = Math.min(now, wakeup - 1);
    if (idleUntil > queue.now()) {
      queue.advance(idleUntil, early -> file(alarms.get(early)));
    }
  }

  /** An alarm beyond the queue's range is filed at the edge, and filed again when it comes up. */
  private void file(Alarm alarm) {
    long now = queue.now();
    long tick = Math.min(Ticks.deadline(alarm.deadline, now), Ticks.plus(now, range));
    queue.start(alarm.id, tick);
    if (tick < wakeup) {
      wakeup = tick;
    }
  }

  private List<Alarm> takeDue(long now) {
    List<Alarm> due = new ArrayList<>();
    synchronized (lock) {
      if (!closed) {
        queue.advance(Math.max(now, queue.now()), id -> {
          Alarm alarm = alarms.get(id);
          if (alarm.deadline > queue.now()) {
            file(alarm);
          } else {
            release(alarm);
            due.add(alarm);
          }
        });
        wakeup = queue.nextWakeup();
      }
    }
    return due;
  }

  private void release(Alarm alarm) {
    alarms.remove(alarm);
    alarm.passTo(null);
  }
}
