package dev.timerbench.structures.concurrent;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.Structures;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Fires alarms by the real clock, on one thread of its own, at a resolution of 1 ms and never
 * early. Any number of threads may call it, virtual or short-lived ones included. Unlike an
 * executor from {@link TimerExecutors}, which stands on it, it can reset a timer in place.
 *
 * <p>A task that throws is reported to the thread's handler of uncaught exceptions and harms no
 * other. A slow one delays the others, so hand long work to an executor.
 */
public final class TimerService implements AutoCloseable {
  static final long DEFAULT_TICK_NS = TimeUnit.MILLISECONDS.toNanos(1);

  /** About 146 years. Longer delays are cut to this, so that no deadline overflows. */
  private static final long LONGEST_DELAY_NS = Long.MAX_VALUE / 2;

  private final ServiceShards shards;
  private final ServiceClock clock;
  private final ServiceThreads threads;
  private volatile boolean shutDown;

  TimerService(ServiceShards shards, LongSupplier nanoTime, int threads, ThreadFactory factory) {
    this.shards = shards;
    this.clock = new ServiceClock(shards.tickNs, nanoTime, LockSupport::unpark);
    this.threads = new ServiceThreads(threads, requireNonNull(factory), shards, clock);
  }

  /** Starts a service on {@code adaptive}, whose thread lives until {@link #close}. */
  public static TimerService open() {
    return open(defaultStructure(), Sharding.BUCKETS);
  }

  /** As {@link #open()}, with a thread that a factory makes when the first alarm is started. */
  public static TimerService open(ThreadFactory factory) {
    return new TimerService(
        new ServiceShards(defaultStructure(), Sharding.BUCKETS, DEFAULT_TICK_NS),
        System::nanoTime,
        1,
        factory);
  }

  /**
   * As {@link #open()}, on any structure. {@link Sharding#GLOBAL} gives it one shard, and either of
   * the others a few for each core.
   */
  public static TimerService open(Spec structure, Sharding sharding) {
    return open(structure, sharding, System::nanoTime);
  }

  @SuppressWarnings("ThreadPriorityCheck") // It must not take its opener's.
  static TimerService open(Spec structure, Sharding sharding, LongSupplier nanoTime) {
    TimerService service = new TimerService(
        new ServiceShards(structure, sharding, DEFAULT_TICK_NS),
        nanoTime,
        1,
        Thread.ofPlatform()
            .name("timerbench-timer")
            .daemon(false)
            .priority(Thread.NORM_PRIORITY)
            .factory());
    service.threads.grow();
    return service;
  }

  /** Runs a task once, after a delay. Its alarm can be stopped, or given to {@link #start}. */
  public Alarm schedule(Runnable task, long delay, TimeUnit unit) {
    requireNonNull(task);
    Alarm alarm = new Alarm() {
      @Override
      protected void fire() {
        task.run();
      }
    };
    start(alarm, delay, unit);
    return alarm;
  }

  /** Runs a task after a delay and then once a period, skipping the periods that it is late for. */
  public PeriodicTask repeat(Runnable task, long delay, long period, TimeUnit unit) {
    PeriodicTask periodic = new PeriodicTask(this, requireNonNull(task), periodNs(period, unit));
    periodic.startAt(elapsedNs() + delayNs(delay, unit));
    return periodic;
  }

  /**
   * Starts an alarm, or resets it if it is pending. An alarm must keep to one service. With no
   * delay, it does not wait for the next tick.
   *
   * @return whether it was pending
   * @throws IllegalStateException after a shutdown
   */
  public boolean start(Alarm alarm, long delay, TimeUnit unit) {
    boolean wasPending = shardOfCaller().startAfter(alarm, delayNs(delay, unit), clock);
    threads.grow();
    return wasPending;
  }

  /**
   * Refuses further starts, and returns the alarms that will now never fire. Unless a task calls
   * it, it waits for a running task to return and the thread to end.
   */
  public List<Alarm> shutdown() {
    List<Alarm> unfired = closeShards(TimerShard::drain);
    threads.join();
    return unfired;
  }

  /** As {@link #shutdown}, but it interrupts a running task and does not wait for it. */
  public List<Alarm> shutdownNow() {
    List<Alarm> unfired = closeShards(TimerShard::drain);
    threads.interrupt();
    return unfired;
  }

  /** Waits until the last task has returned after a shutdown; false if the time ran out first. */
  public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
    return threads.awaitTermination(unit.toNanos(timeout));
  }

  /** Calls {@link #shutdown}. */
  @Override
  public void close() {
    shutdown();
  }

  static Spec defaultStructure() {
    return Structures.catalog().parse("adaptive");
  }

  static long periodNs(long period, TimeUnit unit) {
    if (period <= 0) {
      throw new IllegalArgumentException("the period must be positive, not " + period);
    }
    return delayNs(period, unit);
  }

  /** Refuses further starts, and returns the pending alarms, which still fire. */
  List<Alarm> finish() {
    return closeShards(TimerShard::refuseStarts);
  }

  boolean isShutdown() {
    return shutDown || threads.isFinishing();
  }

  boolean isTerminated() {
    return threads.isTerminated();
  }

  long elapsedNs() {
    return clock.elapsedNs();
  }

  void startAt(Alarm alarm, long deadlineNs) {
    TimerShard shard = shardOfCaller();
    shard.startAt(alarm, elapsedNs(), deadlineNs);
    clock.wakeBy(shard.nextWakeup());
    threads.ensureOne();
  }

  /**
   * Starts a periodic alarm's next round, unless the service was shut down; returns whether it did.
   * It waits out a full heap, since there is no caller to tell.
   */
  boolean restartAt(Alarm alarm, long deadlineNs) {
    while (true) {
      try {
        startAt(alarm, deadlineNs);
        return true;
      } catch (IllegalStateException _) {
        return false;
      } catch (OutOfMemoryError _) {
        LockSupport.parkNanos(DEFAULT_TICK_NS);
      }
    }
  }

  /** Shards close one by one, but every caller is refused from the same moment. */
  private TimerShard shardOfCaller() {
    if (shutDown) {
      throw new IllegalStateException("this timer has been shut down");
    }
    return shards.current();
  }

  private static long delayNs(long delay, TimeUnit unit) {
    return Math.clamp(unit.toNanos(delay), 0, LONGEST_DELAY_NS);
  }

  private List<Alarm> closeShards(Function<TimerShard, List<Alarm>> close) {
    shutDown = true;
    List<Alarm> alarms = shards.collect(close);
    threads.finish();
    return alarms;
  }
}
