package dev.timerbench.structures.concurrent;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A {@link TimerService} whose alarms are tasks with futures. */
final class TimerExecutor extends AbstractExecutorService implements ScheduledExecutorService {
  final TimerService service;

  /** Null if the service's own threads run the tasks. */
  private final @Nullable TaskHandOff handOff;

  private volatile boolean stopped;

  TimerExecutor(TimerService service, @Nullable TaskHandOff handOff) {
    this.service = service;
    this.handOff = handOff;
  }

  @Override
  public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
    return start(new ScheduledTask.OfRunnable(this, task), delay, unit);
  }

  @Override
  public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
    return start(new ScheduledTask.OfCallable<>(this, task), delay, unit);
  }

  @Override
  public ScheduledFuture<?> scheduleAtFixedRate(
      Runnable task, long initialDelay, long period, TimeUnit unit) {
    return start(new PeriodicScheduledTask(this, task, period, unit, true), initialDelay, unit);
  }

  @Override
  public ScheduledFuture<?> scheduleWithFixedDelay(
      Runnable task, long initialDelay, long delay, TimeUnit unit) {
    return start(new PeriodicScheduledTask(this, task, delay, unit, false), initialDelay, unit);
  }

  @Override
  public void execute(Runnable task) {
    var _ = submit(task);
  }

  @Override
  public Future<?> submit(Runnable task) {
    return schedule(task, 0, NANOSECONDS);
  }

  @Override
  public <T> Future<T> submit(Runnable task, T result) {
    return submit(Executors.callable(task, result));
  }

  @Override
  public <T> Future<T> submit(Callable<T> task) {
    return schedule(task, 0, NANOSECONDS);
  }

  @Override
  public void shutdown() {
    for (Alarm alarm : service.finish()) {
      if (alarm instanceof PeriodicScheduledTask periodic) {
        periodic.cancel(false);
      }
    }
  }

  @Override
  public List<Runnable> shutdownNow() {
    List<Runnable> unrun = new ArrayList<>();
    for (Alarm alarm : service.shutdownNow()) {
      if (alarm instanceof ScheduledTask<?, ?> task && !task.isDone()) {
        unrun.add(task);
      }
    }
    stopped = true;
    if (handOff != null) {
      unrun.addAll(0, handOff.shutdownNow());
    }
    return unrun;
  }

  @Override
  public boolean isShutdown() {
    return service.isShutdown();
  }

  @Override
  public boolean isTerminated() {
    return service.isTerminated() && (handOff == null || handOff.isIdle());
  }

  @Override
  public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
    long began = System.nanoTime();
    long timeoutNs = Math.max(0, unit.toNanos(timeout));
    return service.awaitTermination(timeoutNs, NANOSECONDS)
        && (handOff == null || handOff.awaitIdle(timeoutNs - (System.nanoTime() - began)));
  }

  void dispatch(ScheduledTask<?, ?> task) {
    if (handOff == null) {
      task.run();
    } else {
      handOff.execute(task);
    }
  }

  boolean mayRun(ScheduledTask<?, ?> task) {
    return !stopped && !(task.isPeriodic() && isShutdown());
  }

  private <T extends Alarm> T start(T task, long delay, TimeUnit unit) {
    try {
      service.start(task, delay, unit);
    } catch (IllegalStateException refusal) {
      throw new RejectedExecutionException(refusal.getMessage(), refusal);
    }
    return task;
  }
}
