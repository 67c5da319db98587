package dev.timerbench.harness.experiment.services;

import io.netty.util.Timeout;
import io.netty.util.Timer;
import java.util.concurrent.TimeUnit;

/** Any of Netty's {@link Timer}s, ours included, through the interface alone. */
final class NettyTimerAdapter extends PostponingService<Timeout> {
  private final Timer timer;

  NettyTimerAdapter(Timer timer, FiringAudit audit) {
    super(audit);
    this.timer = timer;
  }

  @Override
  Timeout schedule(Request request, long delayNs) {
    return timer.newTimeout(request, delayNs, TimeUnit.NANOSECONDS);
  }

  @Override
  void cancel(Timeout timeout) {
    timeout.cancel();
  }

  @Override
  boolean isCancelled(Timeout timeout) {
    return timeout.isCancelled();
  }

  @Override
  public void close() {
    timer.stop();
  }
}
