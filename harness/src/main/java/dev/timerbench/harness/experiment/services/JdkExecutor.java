package dev.timerbench.harness.experiment.services;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** {@link ScheduledThreadPoolExecutor} with one thread. */
final class JdkExecutor implements Service<JdkExecutor.Request> {
  private final ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1);
  private final FiringAudit audit;

  /** Cancel also succeeds on a running task, so a flag decides how it ended; it needs no object. */
  final class Request extends AtomicBoolean implements Runnable {
    private final long dueNs;
    private @Nullable Future<?> future;

    Request(long dueNs) {
      this.dueNs = dueNs;
    }

    @Override
    public void run() {
      if (compareAndSet(false, true)) {
        audit.fired(dueNs, dueNs);
      }
    }
  }

  JdkExecutor(boolean removeOnCancel, FiringAudit audit) {
    this.audit = audit;
    executor.setRemoveOnCancelPolicy(removeOnCancel);
    executor.prestartCoreThread();
  }

  @Override
  public Request start(long dueNs, int delayMs) {
    Request timer = new Request(dueNs);
    audit.started(dueNs);
    timer.future = executor.schedule(timer, delayMs, TimeUnit.MILLISECONDS);
    return timer;
  }

  @Override
  public void stop(Request timer) {
    if (timer.compareAndSet(false, true)) {
      requireNonNull(timer.future).cancel(false);
      audit.stopped(timer.dueNs);
    }
  }

  @Override
  public long touch(Request timer) {
    return timer.dueNs + (requireNonNull(timer.future).isCancelled() ? 1 : 0);
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }
}
