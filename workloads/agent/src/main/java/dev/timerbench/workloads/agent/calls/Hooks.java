package dev.timerbench.workloads.agent.calls;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.timerbench.workloads.agent.calls.Call.Kind;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Delayed;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What the timers' classes call. Each hook takes an object and a number, which together make a
 * timer's key: the task and its deadline on its service's own clock, or else the service and what
 * tells its timers apart. A class that is already loaded cannot be given a field for an id, and
 * identity hashes alone collide among some ten thousand timers.
 *
 * <p>A start is queued before any other thread can see the timer, so it precedes the timer's end.
 */
public final class Hooks {
  private static final int TIMER_TASK_CANCELLED = 3;
  private static final String COMPLETABLE_FUTURE = CompletableFuture.class.getName();

  private static volatile @Nullable CallQueue queue;

  private Hooks() {}

  /** Says where calls go from now on; with null, nowhere. */
  public static void sendTo(@Nullable CallQueue calls) {
    queue = calls;
  }

  /** {@code execute} and {@code submit} schedule their task for 0 ns, and it is no timer. */
  public static void executorOneShot(Object executor, long number, long delay, Object unit) {
    if (delay != 0 || !NANOSECONDS.equals(unit)) {
      executorStart(executor, number, delay, unit);
    }
  }

  public static void executorStart(Object owner, long number, long delay, Object unit) {
    ScheduledThreadPoolExecutor executor = (ScheduledThreadPoolExecutor) owner;
    if (!executor.isShutdown()) {
      start(
          key(executor, number), ((TimeUnit) unit).toNanos(delay), facilityOf(executor), executor);
    }
  }

  public static void executorRepeat(Object executor, long number, Object task) {
    executorStart(executor, number, ((Delayed) task).getDelay(NANOSECONDS), NANOSECONDS);
  }

  /** Before Java 25, {@code CompletableFuture} has an executor of its own. */
  private static Facility facilityOf(ScheduledThreadPoolExecutor executor) {
    if (!executor.getRemoveOnCancelPolicy()) {
      return Facility.JDK_EXECUTOR;
    }
    return executor.getThreadFactory().getClass().getName().startsWith(COMPLETABLE_FUTURE)
        ? Facility.COMPLETABLE_FUTURE
        : Facility.JDK_EXECUTOR_REMOVING;
  }

  @SuppressWarnings("ReferenceEquality")
  public static void forkJoinStart(
      Object task, long deadline, @Nullable Object pool, long delayNs, boolean isTimeout) {
    if (pool instanceof ForkJoinPool owner && !owner.isShutdown()) {
      Facility facility = isTimeout && owner == ForkJoinPool.commonPool()
          ? Facility.COMPLETABLE_FUTURE
          : Facility.JDK_FORK_JOIN_POOL;
      start(key(task, deadline), delayNs, facility, owner);
    }
  }

  public static void forkJoinRepeat(Object task, long deadline, @Nullable Object pool) {
    forkJoinStart(task, deadline, pool, ((Delayed) task).getDelay(NANOSECONDS), false);
  }

  public static void timerTaskStart(Object task, long deadline, Object taskQueue) {
    long delayNs = MILLISECONDS.toNanos(deadline - System.currentTimeMillis());
    start(key(task, deadline), delayNs, Facility.JDK_TIMER, taskQueue);
  }

  public static void timerTaskRemoval(Object task, long deadline, int state) {
    if (state != TIMER_TASK_CANCELLED) {
      fire(task, deadline);
    }
  }

  /**
   * The wheel stands in for the timeout, which does not exist yet. Two of its timeouts that are due
   * in the same nanosecond share a key, and are as good as each other.
   */
  public static void wheelStart(Object wheel, long deadline, long originNs, int mask, long tickNs) {
    long now = System.nanoTime();
    long size = (mask + 1L) << 32 | Math.min(NANOSECONDS.toMillis(tickNs), Integer.MAX_VALUE);
    send(
        Kind.START,
        now,
        key(wheel, deadline),
        deadline - (now - originNs),
        Facility.NETTY_WHEEL_TIMER,
        wheel,
        size);
  }

  public static void eventLoopStart(
      Object task, long deadline, Object loop, long delay, Object unit) {
    if (!((ExecutorService) loop).isShutdown()) {
      long delayNs = ((TimeUnit) unit).toNanos(delay);
      start(key(task, deadline), delayNs, Facility.NETTY_EVENT_LOOP, loop);
    }
  }

  /** Netty's global executor is no event loop, and repeats a task only to know when to end. */
  public static void eventLoopRepeat(Object task, long deadline, Object loop, long delayNs) {
    if (!((Future<?>) task).isCancelled()
        && !loop.getClass().getName().endsWith(".GlobalEventExecutor")) {
      eventLoopStart(task, deadline, loop, delayNs, NANOSECONDS);
    }
  }

  /** A loop zeroes the deadline of a task that is due, which can be cancelled until it runs. */
  public static void eventLoopDue(Object task, long deadline, long periodNs) {
    if (periodNs == 0) {
      send(Kind.KEY_CHANGE, System.nanoTime(), key(task, deadline), key(task, 0), null, null, 0);
    }
  }

  public static void kafkaStart(Object entry, long deadline, Object timer, long delayMs) {
    long delayNs = MILLISECONDS.toNanos(delayMs);
    start(key(entry, deadline), delayNs, Facility.KAFKA_SYSTEM_TIMER, timer);
  }

  public static void fire(Object timer, long deadline) {
    end(Kind.FIRE, key(timer, deadline));
  }

  public static void fireUnlessCancelled(Object executor, long number, Object task) {
    if (!((Future<?>) task).isCancelled()) {
      fire(executor, number);
    }
  }

  public static void stop(Object timer, long deadline) {
    end(Kind.STOP, key(timer, deadline));
  }

  public static void stopIf(Object timer, long deadline, boolean cancelled) {
    if (cancelled) {
      stop(timer, deadline);
    }
  }

  public static void shutdown(Object service) {
    send(Kind.SHUTDOWN, System.nanoTime(), 0, 0, null, service, 0);
  }

  private static void start(long key, long delayNs, Facility facility, Object service) {
    send(Kind.START, System.nanoTime(), key, delayNs, facility, service, 0);
  }

  private static void end(Kind how, long key) {
    send(how, System.nanoTime(), key, 0, null, null, 0);
  }

  /** An error here would leave the service's own work half done. */
  private static void send(
      Kind kind,
      long now,
      long key,
      long value,
      @Nullable Facility facility,
      @Nullable Object service,
      long wheelSize) {
    CallQueue calls = queue;
    if (calls != null) {
      try {
        calls.add(
            new Call(kind, now, key, value, facility, System.identityHashCode(service), wheelSize));
      } catch (OutOfMemoryError e) {
        calls.countLost();
      }
    }
  }

  private static long key(Object timer, long deadline) {
    return System.identityHashCode(timer) * 0x9E3779B97F4A7C15L + deadline;
  }
}
