package dev.timerbench.structures.netty;

import dev.timerbench.structures.concurrent.Alarm;
import io.netty.util.Timeout;
import io.netty.util.Timer;
import io.netty.util.TimerTask;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** A timeout that is its own alarm. Whoever ends the alarm writes the state, so no two do. */
final class AlarmTimeout extends Alarm implements Timeout {
  private static final int CANCELLED = 1;
  private static final int EXPIRED = 2;
  private static final AtomicIntegerFieldUpdater<AlarmTimeout> STATE =
      AtomicIntegerFieldUpdater.newUpdater(AlarmTimeout.class, "state");

  /** Netty 4.2 has this callback, and 4.1 does not. */
  private static final boolean TASKS_HEAR_OF_CANCELS = Arrays.stream(TimerTask.class.getMethods())
      .anyMatch(method -> method.getName().equals("cancelled"));

  private final Timer timer;
  private final TimerTask task;
  private volatile int state;

  AlarmTimeout(Timer timer, TimerTask task) {
    this.timer = timer;
    this.task = task;
  }

  @Override
  protected void fire() {
    STATE.lazySet(this, EXPIRED);
    try {
      task.run(this);
    } catch (Exception failure) {
      report(failure);
    }
  }

  @Override
  public boolean cancel() {
    boolean stopped = stop();
    if (stopped) {
      markCancelled();
    }
    return stopped;
  }

  @Override
  public boolean isExpired() {
    return state == EXPIRED;
  }

  @Override
  public boolean isCancelled() {
    return state == CANCELLED;
  }

  @Override
  public Timer timer() {
    return timer;
  }

  @Override
  public TimerTask task() {
    return task;
  }

  void markCancelled() {
    STATE.lazySet(this, CANCELLED);
    if (TASKS_HEAR_OF_CANCELS) {
      try {
        task.cancelled(this);
      } catch (RuntimeException failure) {
        report(failure);
      }
    }
  }

  private static void report(Exception failure) {
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
  }
}
