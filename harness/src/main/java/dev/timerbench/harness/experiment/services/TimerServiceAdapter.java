package dev.timerbench.harness.experiment.services;

import dev.timerbench.structures.concurrent.Alarm;
import dev.timerbench.structures.concurrent.TimerService;
import java.util.concurrent.TimeUnit;

/** This project's {@link TimerService}, whose alarms are reset in place. */
final class TimerServiceAdapter implements Service<TimerServiceAdapter.Request> {
  private final TimerService service;
  private final FiringAudit audit;

  final class Request extends Alarm {
    private long earliestNs;
    private int lagUs;

    @Override
    protected void fire() {
      audit.fired(earliestNs, lagUs);
    }

    private Request dueAt(long earliestNs, int lagUs) {
      this.earliestNs = earliestNs;
      this.lagUs = lagUs;
      return this;
    }
  }

  TimerServiceAdapter(TimerService service, FiringAudit audit) {
    this.service = service;
    this.audit = audit;
  }

  @Override
  public Request start(long earliestNs, int lagUs, int delayMs) {
    Request timer = new Request().dueAt(earliestNs, lagUs);
    audit.started();
    service.start(timer, delayMs, TimeUnit.MILLISECONDS);
    return timer;
  }

  @Override
  public boolean stop(Request timer) {
    return timer.stop();
  }

  @Override
  public Request reset(Request timer, long earliestNs, int lagUs, int delayMs) {
    // It may fire before the call returns, and must not then seem early.
    timer.earliestNs = Math.min(timer.earliestNs, earliestNs);
    if (service.start(timer, delayMs, TimeUnit.MILLISECONDS)) {
      return timer.dueAt(earliestNs, lagUs);
    }
    // Its last firing may still be reading its times, so another request takes its place.
    if (!timer.stop()) {
      audit.started();
    }
    return start(earliestNs, lagUs, delayMs);
  }

  @Override
  public long touch(Request timer) {
    return timer.earliestNs;
  }

  @Override
  public void close() {
    service.close();
  }
}
