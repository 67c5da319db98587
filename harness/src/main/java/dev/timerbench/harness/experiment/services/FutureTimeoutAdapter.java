package dev.timerbench.harness.experiment.services;

import dev.timerbench.structures.concurrent.TimerExecutors;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A future with a timeout, which is stopped by completing the future. */
final class FutureTimeoutAdapter extends PostponingService<CompletableFuture<Boolean>> {
  /** Null for the JDK's own {@code orTimeout}. */
  private final @Nullable ScheduledExecutorService ours;

  FutureTimeoutAdapter(@Nullable ScheduledExecutorService ours, FiringAudit audit) {
    super(audit);
    this.ours = ours;
  }

  @Override
  CompletableFuture<Boolean> schedule(Request request, long delayNs) {
    CompletableFuture<Boolean> answer = new CompletableFuture<>();
    var _ = answer.exceptionally(_ -> {
      request.run();
      return false;
    });
    return ours == null
        ? answer.orTimeout(delayNs, TimeUnit.NANOSECONDS)
        : TimerExecutors.orTimeout(answer, delayNs, TimeUnit.NANOSECONDS, ours);
  }

  @Override
  void cancel(CompletableFuture<Boolean> answer) {
    answer.complete(true);
  }

  @Override
  boolean isCancelled(CompletableFuture<Boolean> answer) {
    return answer.isDone();
  }

  @Override
  public void close() {
    if (ours != null) {
      ours.shutdownNow();
      ours.close();
    }
  }
}
