package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.concurrent.Alarm;
import dev.timerbench.structures.concurrent.Sharding;
import dev.timerbench.structures.concurrent.TimerService;
import java.util.concurrent.TimeUnit;

/** This project's {@link TimerService}, the only one that can reset a timer in place. */
final class OwnService implements Service<OwnService.Request> {
  /**
   * A request carries one long, as every peer's does. These bits of it, a microsecond's worth,
   * outlast resets.
   */
  private static final long TICKET_BITS = 1023;

  private final TimerService service;
  private final FiringAudit audit;

  final class Request extends Alarm {

    private long dueNs;

    Request(long dueNs) {

      this.dueNs = dueNs;
    }

    @Override
    protected void fire() {
      audit.fired(ticket(), dueNs);
    }

    long ticket() {
      return dueNs & TICKET_BITS;
    }
  }

  static Opener opener(StructureRef structure) {
    return (longestDelayMs, audit) -> new OwnService(structure.load(), audit);
  }

  private OwnService(Spec structure, FiringAudit audit) {
    this.service = TimerService.open(structure, Sharding.PER_THREAD);
    this.audit = audit;
  }

  @Override
  public Request start(long dueNs, int delayMs) {
    return reset(new Request(dueNs), dueNs, delayMs);
  }

  @Override
  public Request reset(Request timer, long dueNs, int delayMs) {
    timer.dueNs = (dueNs & ~TICKET_BITS) | timer.ticket();
    if (!service.start(timer, delayMs, TimeUnit.MILLISECONDS)) {
      audit.started(timer.ticket());
    }
    return timer;
  }

  @Override
  public void stop(Request timer) {
    if (timer.stop()) {
      audit.stopped(timer.ticket());
    }
  }

  @Override
  public long touch(Request timer) {
    return timer.dueNs;
  }

  @Override
  public void close() {
    service.close();
  }
}
