package dev.timerbench.structures.concurrent;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Delayed;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * An executor's task, its future and its alarm, in one object. With a {@code FutureTask} they would
 * be three, and most tasks are timeouts that do nothing but get cancelled.
 *
 * @param <J> the user's {@link Runnable} or {@link Callable}
 */
abstract class ScheduledTask<J, V> extends Alarm implements RunnableScheduledFuture<V> {
  // The states. A task is open until it ends, whether it is waiting or running.
  private static final int OPEN = 0;
  private static final int RETURNED = 1;
  private static final int FAILED = 2;
  private static final int INTERRUPTING = 3;
  private static final int CANCELLED = 4;

  @SuppressWarnings("unchecked")
  private static final Class<ScheduledTask<?, ?>> TYPE =
      (Class<ScheduledTask<?, ?>>) (Class<?>) ScheduledTask.class;

  // Not VarHandles, whose first use takes memory.
  private static final AtomicIntegerFieldUpdater<ScheduledTask<?, ?>> STATE =
      AtomicIntegerFieldUpdater.newUpdater(TYPE, "state");
  private static final AtomicReferenceFieldUpdater<ScheduledTask<?, ?>, @Nullable Thread> RUNNER =
      AtomicReferenceFieldUpdater.newUpdater(TYPE, Thread.class, "runner");

  /** Runs a {@link Runnable} once. */
  static class OfRunnable extends ScheduledTask<Runnable, Void> {
    OfRunnable(TimerExecutor executor, Runnable job) {
      super(executor, job);
    }

    @Override
    final @Nullable Void call(Runnable job) {
      job.run();
      return null;
    }
  }

  /** Calls a {@link Callable} once. */
  static final class OfCallable<V> extends ScheduledTask<Callable<V>, V> {
    OfCallable(TimerExecutor executor, Callable<V> job) {
      super(executor, job);
    }

    @Override
    V call(Callable<V> job) throws Exception {
      return job.call();
    }
  }

  final TimerExecutor executor;

  /** Dropped at the end, as users keep futures for long. */
  private @Nullable J job;

  /** What the job returned or threw. */
  private @Nullable Object outcome;

  private volatile int state;
  private volatile @Nullable Thread runner;
  private volatile boolean awaited;

  ScheduledTask(TimerExecutor executor, J job) {
    this.executor = executor;
    this.job = requireNonNull(job);
  }

  abstract @Nullable V call(J job) throws Exception;

  @Override
  protected final void fire() {
    executor.dispatch(this);
  }

  @Override
  public void run() {
    runOnce();
  }

  /**
   * Runs the job if it is waiting, and returns whether it is periodic and waiting again. This
   * allocates nothing, so a full heap cannot leave the task half done.
   */
  final boolean runOnce() {
    if (!executor.mayRun(this)) {
      cancel(false);
    }
    if (!RUNNER.compareAndSet(this, null, Thread.currentThread())) {
      return false;
    }
    try {
      J known = job;
      if (known != null && state == OPEN) {
        outcome = call(known);
        if (!isPeriodic()) {
          end(RETURNED);
        }
      }
    } catch (Throwable failure) {
      fail(failure);
    }
    runner = null;
    // An interrupt that is meant for this task must not reach the thread's next.
    while (state == INTERRUPTING) {
      LockSupport.parkNanos(1);
    }
    return state == OPEN;
  }

  final void fail(Throwable cause) {
    if (state == OPEN) {
      outcome = cause;
      end(FAILED);
    }
  }

  @Override
  public final boolean cancel(boolean mayInterruptIfRunning) {
    if (!end(mayInterruptIfRunning ? INTERRUPTING : CANCELLED)) {
      return false;
    }
    if (mayInterruptIfRunning) {
      interruptRunner();
    }
    stop();
    return true;
  }

  @Override
  public final boolean isCancelled() {
    return state >= INTERRUPTING;
  }

  @Override
  public final boolean isDone() {
    return state != OPEN;
  }

  @Override
  public boolean isPeriodic() {
    return false;
  }

  @Override
  public final V get() throws InterruptedException, ExecutionException {
    await(Long.MAX_VALUE);
    return result();
  }

  @Override
  public final V get(long timeout, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    if (!await(unit.toNanos(timeout))) {
      throw new TimeoutException();
    }
    return result();
  }

  @Override
  public final long getDelay(TimeUnit unit) {
    return unit.convert(deadlineNs() - executor.service.elapsedNs(), TimeUnit.NANOSECONDS);
  }

  @Override
  public final int compareTo(Delayed other) {
    if (other instanceof ScheduledTask<?, ?> task && task.executor == executor) {
      int order = Long.compare(deadlineNs(), task.deadlineNs());
      // A sorted set of futures must not take two for one.
      return order != 0 ? order : Integer.compare(hashCode(), task.hashCode());
    }
    return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
  }

  @Override
  public final String toString() {
    J known = job;
    return "ScheduledTask[" + state() + (known == null ? "" : ", " + known) + "]";
  }

  final long deadlineNs() {
    return requireNonNull(holder()).deadlineOf(this);
  }

  private boolean end(int last) {
    if (!STATE.compareAndSet(this, OPEN, last)) {
      return false;
    }
    job = null;
    if (awaited) {
      synchronized (this) {
        notifyAll();
      }
    }
    return true;
  }

  private void interruptRunner() {
    try {
      Thread thread = runner;
      if (thread != null) {
        thread.interrupt();
      }
    } finally {
      STATE.lazySet(this, CANCELLED);
    }
  }

  private boolean await(long timeoutNs) throws InterruptedException {
    if (isDone()) {
      return true;
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    awaited = true;
    synchronized (this) {
      return Monitors.await(this, this::isDone, timeoutNs);
    }
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // It is what call returned.
  private V result() throws ExecutionException {
    return switch (state) {
      case RETURNED -> (V) outcome;
      case FAILED -> throw new ExecutionException((Throwable) outcome);
      default -> throw new CancellationException();
    };
  }
}
