package dev.timerbench.harness.experiment.services;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Any {@link ScheduledExecutorService}, ours included, through the interface alone. */
class ExecutorAdapter extends PostponingService<Future<?>> {
  private final ScheduledExecutorService executor;

  ExecutorAdapter(ScheduledExecutorService executor, FiringAudit audit) {
    super(audit);
    this.executor = executor;
  }

  @Override
  final Future<?> schedule(Request request, long delayNs) {
    return executor.schedule(request, delayNs, TimeUnit.NANOSECONDS);
  }

  @Override
  final void cancel(Future<?> future) {
    future.cancel(false);
  }

  @Override
  final boolean isCancelled(Future<?> future) {
    return future.isCancelled();
  }

  @Override
  public void close() throws InterruptedException {
    executor.shutdownNow();
    executor.close();
  }
}
