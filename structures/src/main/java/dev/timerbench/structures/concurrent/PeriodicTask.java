package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.core.Ticks;

/** A task that {@link TimerService#repeat repeats} until it is stopped, even if it throws. */
public final class PeriodicTask {
  private final TimerService service;
  private final Alarm alarm;
  private final long periodNs;
  private long dueNs;
  private boolean stopped;

  PeriodicTask(TimerService service, Runnable task, long periodNs) {
    this.service = service;
    this.periodNs = periodNs;
    alarm = new Alarm() {
      @Override
      protected void fire() {
        if (startNext()) {
          task.run();
        }
      }
    };
  }

  /** Ends the repetition. A run that has begun is finished. */
  public synchronized void stop() {
    stopped = true;
    alarm.stop();
  }

  /** Returns the first time after {@code now} that is whole periods after {@code due}. */
  static long next(long due, long period, long now) {
    return Ticks.plus(now - (now - due) % period, period);
  }

  synchronized void startAt(long dueNs) {
    this.dueNs = dueNs;
    service.startAt(alarm, dueNs);
  }

  private synchronized boolean startNext() {
    if (!stopped) {
      dueNs = next(dueNs, periodNs, service.elapsedNs());
      service.restartAt(alarm, dueNs);
    }
    return !stopped;
  }
}
