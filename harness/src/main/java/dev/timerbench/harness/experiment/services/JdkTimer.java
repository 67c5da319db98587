package dev.timerbench.harness.experiment.services;

import java.util.Timer;
import java.util.TimerTask;

/** {@link Timer}, never purged: a cancelled task leaves when it reaches the head of the heap. */
final class JdkTimer implements Service<JdkTimer.Request> {
  private final Timer service = new Timer();
  private final FiringAudit audit;

  final class Request extends TimerTask {
    private final long dueNs;

    Request(long dueNs) {
      this.dueNs = dueNs;
    }

    @Override
    public void run() {
      audit.fired(dueNs, dueNs);
    }
  }

  JdkTimer(FiringAudit audit) {
    this.audit = audit;
  }

  @Override
  public Request start(long dueNs, int delayMs) {
    Request timer = new Request(dueNs);
    audit.started(dueNs);
    service.schedule(timer, delayMs);
    return timer;
  }

  @Override
  public void stop(Request timer) {
    if (timer.cancel()) {
      audit.stopped(timer.dueNs);
    }
  }

  @Override
  public long touch(Request timer) {
    return timer.dueNs;
  }

  @Override
  public void close() {
    service.cancel();
  }
}
