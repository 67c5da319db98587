package dev.timerbench.structures.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** A service's time, and the sleep of its driver. */
final class ServiceClock {
  static final long TICK_NS = 1_000_000;
  private static final long AWAKE = 0;

  private final LongSupplier nanoTime;
  private final long origin;
  private final Thread driver;
  private volatile long asleepUntil = AWAKE;
  private volatile boolean napping;

  ServiceClock(LongSupplier nanoTime, Thread driver) {
    this.nanoTime = nanoTime;
    this.origin = nanoTime.getAsLong();
    this.driver = driver;
  }

  /** Returns the first tick that is not before a time. */
  static long tickOf(long ns) {
    return -Math.floorDiv(-ns, TICK_NS);
  }

  long elapsedNs() {
    return nanoTime.getAsLong() - origin;
  }

  /** Returns whether the driver is asleep, and for a tick at most. */
  boolean isNapping() {
    return napping;
  }

  void wakeBy(long tick) {
    if (tick < asleepUntil) {
      LockSupport.unpark(driver);
    }
  }

  /** Sleeps until the timers' next wake-up, or until woken, and leaves no start undated. */
  void sleep(ShardedTimers timers, LongConsumer parkNanos) {
    long wakeup = timers.nextWakeup();
    asleepUntil = wakeup;
    // A start either sees asleepUntil and wakes us, or is seen by this second look.
    if (timers.nextWakeup() >= wakeup) {
      long sleepNs = TimeUnit.MILLISECONDS.toNanos(wakeup) - elapsedNs();
      napping = sleepNs <= TICK_NS;
      parkNanos.accept(sleepNs);
    }
    asleepUntil = AWAKE;
    if (napping) {
      napping = false;
      timers.endNap();
    }
  }
}
