package dev.timerbench.structures.concurrent;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.core.Ticks;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * Runs tasks by the real clock, on one thread of its own, at a resolution of 1 ms and never early.
 * The thread sleeps until the next deadline, and an earlier one wakes it. Past 64 starts a
 * millisecond in one shard, up to one in 64 counts its delay from the thread's next wake-up, which
 * is then due within a millisecond.
 *
 * <p>A task that throws is reported to the thread's handler of uncaught exceptions and harms no
 * other. A slow one delays the others, so hand long work to an executor.
 */
public final class TimerService implements AutoCloseable {

  private static final int FIRST_TIMERS = 64;
  private static final long USUAL_DELAY_TICKS = 60_000;

  private final ShardedTimers timers;
  private final ServiceClock clock;
  private final Thread driver = new Thread(this::drive, "timerbench-timer");
  private final CallerShards shards;

  /** What was pending when the driver ended, until a shutdown takes it. */
  private final AtomicReference<List<Alarm>> unfired = new AtomicReference<>(List.of());

  private volatile boolean open = true;

  private TimerService(Spec structure, Sharding sharding, LongSupplier nanoTime) {
    this.timers = new ShardedTimers(sharding, structure, FIRST_TIMERS, USUAL_DELAY_TICKS);
    this.clock = new ServiceClock(nanoTime, LockSupport::unpark);
    this.shards = new CallerShards(timers, sharding);
  }

  /**
   * Starts a service, whose thread lives until {@link #close}. Callers that are many or short-lived
   * are best served by {@link Sharding#BUCKETS}.
   */
  public static TimerService open(Spec structure, Sharding sharding) {
    return open(structure, sharding, System::nanoTime);
  }

  static TimerService open(Spec structure, Sharding sharding, LongSupplier nanoTime) {
    TimerService service = new TimerService(structure, sharding, nanoTime);
    service.driver.start();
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
    if (period <= 0) {
      throw new IllegalArgumentException("the period must be positive, not " + period);
    }
    PeriodicTask periodic = new PeriodicTask(this, requireNonNull(task), unit.toNanos(period));
    periodic.startAt(Ticks.plus(elapsedNs(), nanos(delay, unit)));
    return periodic;
  }

  /**
   * Starts an alarm, or resets it if it is pending. An alarm must keep to one service.
   *
   * @return whether it was pending
   * @throws IllegalStateException after a shutdown
   */
  public boolean start(Alarm alarm, long delay, TimeUnit unit) {
    return shards.current().startAfter(alarm, nanos(delay, unit), clock);
  }

  /**
   * Ends the thread and returns the alarms that will now never fire. Unless a task calls it, it
   * waits for the tasks that were already taken for firing.
   */
  public List<Alarm> shutdown() {
    open = false;
    LockSupport.unpark(driver);
    boolean interrupted = false;
    while (driver.isAlive() && !driver.equals(Thread.currentThread())) {
      try {
        driver.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return driver.isAlive() ? timers.shutdown() : unfired.getAndSet(List.of());
  }

  @Override
  public void close() {
    shutdown();
  }

  void startAt(Alarm alarm, long deadlineNs) {
    long tick = ServiceClock.tickOf(deadlineNs);
    shards.current().start(alarm, elapsedNs() / ServiceClock.TICK_NS, tick);
    clock.wakeBy(tick);
  }

  long elapsedNs() {
    return clock.elapsedNs();
  }

  boolean isOpen() {
    return open;
  }

  private static long nanos(long delay, TimeUnit unit) {
    return Math.max(0, unit.toNanos(delay));
  }

  /** If the thread dies, starts are refused from then on, and no pending alarm is lost. */
  private void drive() {
    try {
      runUntilShutdown();
    } finally {
      open = false;
      unfired.set(timers.shutdown());
    }
  }

  private void runUntilShutdown() {
    while (open) {
      timers.runDue(elapsedNs() / ServiceClock.TICK_NS, alarm -> {
        Thread.interrupted(); // One task's interrupt is not meant for the next.
        alarm.fire();
      });
      // A task may have used up the permit that a shutdown left, or left an interrupt.
      if (open) {
        Thread.interrupted();
        clock.sleep(timers, LockSupport::parkNanos);
      }
    }
  }
}
