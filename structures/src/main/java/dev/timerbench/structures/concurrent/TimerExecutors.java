package dev.timerbench.structures.concurrent;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.Structures;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link ScheduledExecutorService}s that stand in for those of {@link Executors}.
 *
 * <p>Where the interface is silent, they behave as a {@code ScheduledThreadPoolExecutor} does with
 * remove-on-cancel. The main departure is that a positive delay ends on a tick, by default of 1 ms,
 * so a task begins up to a tick later, or under heavy load now and then two. It never begins early.
 */
public final class TimerExecutors {
  private TimerExecutors() {}

  /** Stands in for {@link Executors#newScheduledThreadPool(int)}. */
  public static ScheduledExecutorService newScheduledThreadPool(int threads) {
    return builder().threads(threads).build();
  }

  /** Stands in for {@link Executors#newScheduledThreadPool(int, ThreadFactory)}. */
  public static ScheduledExecutorService newScheduledThreadPool(
      int threads, ThreadFactory factory) {
    return builder().threads(threads).threadFactory(factory).build();
  }

  /** Returns a builder that begins with one thread, {@code adaptive} and a resolution of 1 ms. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Stands in for {@link CompletableFuture#orTimeout}. A future that times out is completed on one
   * daemon thread that the whole JVM shares, so give any slow dependent action an executor.
   *
   * @return the same future
   */
  public static <T> CompletableFuture<T> orTimeout(
      CompletableFuture<T> future, long timeout, TimeUnit unit) {
    return orTimeout(future, timeout, unit, SharedTimeouts.EXECUTOR);
  }

  /**
   * As {@link #orTimeout(CompletableFuture, long, TimeUnit)}, on the threads of a scheduler.
   *
   * @return the same future
   */
  public static <T> CompletableFuture<T> orTimeout(
      CompletableFuture<T> future,
      long timeout,
      TimeUnit unit,
      ScheduledExecutorService scheduler) {
    requireNonNull(unit);
    if (!future.isDone()) {
      Runnable timeOut = () -> future.completeExceptionally(new TimeoutException());
      Future<?> timer = scheduler.schedule(timeOut, timeout, unit);
      var _ = future.whenComplete((_, _) -> timer.cancel(false));
    }
    return future;
  }

  /** Loaded by the first timeout that needs it. Its thread takes nothing over from that caller. */
  @SuppressWarnings("ThreadPriorityCheck")
  private static final class SharedTimeouts {
    static final ScheduledExecutorService EXECUTOR = newScheduledThreadPool(
        1,
        Thread.ofPlatform()
            .name("timerbench-timeouts")
            .daemon()
            .priority(Thread.NORM_PRIORITY)
            .inheritInheritableThreadLocals(false)
            .factory());
  }

  /** Chooses what {@link #newScheduledThreadPool(int)} leaves at its default. */
  public static final class Builder {
    private static final Duration FINEST = Duration.ofNanos(1000);
    private static final Duration COARSEST = Duration.ofHours(1);

    private int threads = 1;
    private @Nullable ThreadFactory factory;
    private Spec structure = TimerService.defaultStructure();
    private long tickNs = TimerService.DEFAULT_TICK_NS;
    private @Nullable Executor taskExecutor;

    private Builder() {}

    /** Sets how many threads run tasks. With 0 there is one, but only while tasks are pending. */
    public Builder threads(int threads) {
      if (threads < 0) {
        throw new IllegalArgumentException("threads must be 0 or more, not " + threads);
      }
      this.threads = threads;
      return this;
    }

    /** Sets what makes the threads, in place of {@link Executors#defaultThreadFactory}. */
    public Builder threadFactory(ThreadFactory factory) {
      this.factory = requireNonNull(factory);
      return this;
    }

    /** Sets the structure by its spec, such as {@code quad-heap}. */
    public Builder structure(String spec) {
      return structure(Structures.catalog().parse(spec));
    }

    /** Sets the structure. One that fires late makes tasks late, and may change their order. */
    public Builder structure(Spec structure) {
      this.structure = requireNonNull(structure);
      return this;
    }

    /** Sets the tick, from a microsecond to an hour. A finer one wakes the threads more often. */
    public Builder resolution(Duration tick) {
      if (tick.compareTo(FINEST) < 0 || tick.compareTo(COARSEST) > 0) {
        throw new IllegalArgumentException(
            "the resolution must be from a microsecond to an hour, not " + tick);
      }
      tickNs = tick.toNanos();
      return this;
    }

    /**
     * Has due tasks run by an executor, which must run each or throw. What it throws fails that
     * task's future. Termination waits for the tasks, but does not shut that executor down.
     */
    public Builder taskExecutor(Executor executor) {
      taskExecutor = requireNonNull(executor);
      return this;
    }

    /** Returns a new executor, which starts its threads as its first tasks arrive. */
    public ScheduledExecutorService build() {
      return new TimerExecutor(
          new TimerService(
              new ServiceShards(structure, Sharding.BUCKETS, tickNs),
              System::nanoTime,
              threads,
              factory == null ? Executors.defaultThreadFactory() : factory),
          taskExecutor == null ? null : new TaskHandOff(taskExecutor));
    }
  }
}
