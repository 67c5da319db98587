package dev.timerbench.harness.experiment.services;

import dev.timerbench.structures.core.Ticks;
import io.netty.util.HashedWheelTimer;
import io.netty.util.Timeout;
import io.netty.util.TimerTask;
import java.util.concurrent.TimeUnit;

/** Netty's {@link HashedWheelTimer}, with a wheel that spans the longest delay where it can. */
final class NettyTimer implements Service<Timeout> {
  private static final int MOST_SLOTS = 1 << 16;

  private final HashedWheelTimer service;
  private final FiringAudit audit;

  private final class Request implements TimerTask {
    private final long dueNs;

    Request(long dueNs) {
      this.dueNs = dueNs;
    }

    @Override
    public void run(Timeout timeout) {
      audit.fired(dueNs, dueNs);
    }
  }

  NettyTimer(int longestDelayMs, FiringAudit audit) {
    this.audit = audit;
    service = new HashedWheelTimer(
        1, TimeUnit.MILLISECONDS, Ticks.slotsFor(longestDelayMs + 2L, MOST_SLOTS));
    service.start();
  }

  @Override
  public Timeout start(long dueNs, int delayMs) {
    audit.started(dueNs);
    return service.newTimeout(new Request(dueNs), delayMs, TimeUnit.MILLISECONDS);
  }

  @Override
  public void stop(Timeout timer) {
    long ticket = ((Request) timer.task()).dueNs;
    if (timer.cancel()) {
      audit.stopped(ticket);
    }
  }

  @Override
  public long touch(Timeout timer) {
    return ((Request) timer.task()).dueNs;
  }

  @Override
  public void close() {
    service.stop();
  }
}
