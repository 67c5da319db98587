package dev.timerbench.harness.experiment.services;

import java.util.Timer;
import java.util.TimerTask;

/** {@link Timer}, never purged: a cancelled task leaves when it reaches the head of the heap. */
final class JdkTimerAdapter extends PostponingService<JdkTimerAdapter.Task> {
  private final Timer timer = new Timer();

  /** A task can be scheduled only once, so a request that may be postponed cannot be one. */
  static final class Task extends TimerTask {
    private final Runnable request;
    private boolean cancelled;

    Task(Runnable request) {
      this.request = request;
    }

    @Override
    public void run() {
      request.run();
    }
  }

  JdkTimerAdapter(FiringAudit audit) {
    super(audit);
  }

  @Override
  Task schedule(Request request, long delayNs) {
    Task task = new Task(request);
    timer.schedule(task, Math.ceilDiv(delayNs, Schedule.TICK_NS));
    return task;
  }

  @Override
  void cancel(Task task) {
    task.cancelled = task.cancel();
  }

  @Override
  boolean isCancelled(Task task) {
    return task.cancelled;
  }

  @Override
  public boolean roundsDown() {
    return true;
  }

  @Override
  public void close() {
    timer.cancel();
  }
}
