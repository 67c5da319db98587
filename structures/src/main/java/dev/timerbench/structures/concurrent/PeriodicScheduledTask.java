package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.core.Ticks;
import java.util.concurrent.TimeUnit;

/** An executor's task that runs at a fixed rate, or with a fixed delay between its runs. */
final class PeriodicScheduledTask extends ScheduledTask.OfRunnable {
  private final long periodNs;
  private final boolean fixedRate;

  PeriodicScheduledTask(
      TimerExecutor executor, Runnable job, long period, TimeUnit unit, boolean fixedRate) {
    super(executor, job);
    this.periodNs = TimerService.periodNs(period, unit);
    this.fixedRate = fixedRate;
  }

  @Override
  public boolean isPeriodic() {
    return true;
  }

  @Override
  public void run() {
    if (!runOnce()) {
      return;
    }
    TimerService service = executor.service;
    long fromNs = fixedRate ? deadlineNs() : service.elapsedNs();
    if (!service.restartAt(this, Ticks.plus(fromNs, periodNs))) {
      cancel(false);
    } else if (isDone()) {
      // It was cancelled between the run and the restart, with no alarm to stop.
      stop();
    }
  }
}
