package dev.timerbench.structures.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A service's time, and the sleep of its driver, the thread that fires the alarms. */
final class ServiceClock {
  static final long TICK_NS = 1_000_000;
  private static final long AWAKE = 0;

  private final LongSupplier nanoTime;
  private final long origin;
  private final Consumer<@Nullable Thread> unpark;
  private volatile long asleepUntil = AWAKE;
  private volatile boolean inShortSleep;

  /** Held only during a sleep, so that callers' shards do not keep a closed service alive. */
  private volatile @Nullable Thread sleeper;

  ServiceClock(LongSupplier nanoTime, Consumer<@Nullable Thread> unpark) {
    this.nanoTime = nanoTime;
    this.origin = nanoTime.getAsLong();
    this.unpark = unpark;
  }

  /** Returns the first tick that is not before a time. */
  static long tickOf(long ns) {
    return -Math.floorDiv(-ns, TICK_NS);
  }

  long elapsedNs() {
    return nanoTime.getAsLong() - origin;
  }

  /** Returns whether the driver is asleep, and for a tick at most. */
  boolean isInShortSleep() {
    return inShortSleep;
  }

  void wakeBy(long tick) {
    if (tick < asleepUntil) {
      unpark.accept(sleeper);
    }
  }

  /**
   * Sleeps until the timers' next wake-up, or until woken, and then flushes the starts and stops
   * that were batched meanwhile.
   */
  void sleep(ShardedTimers timers, LongConsumer parkNanos) {
    long wakeup = timers.nextWakeup();
    sleeper = Thread.currentThread();
    asleepUntil = wakeup;
    // A start either sees asleepUntil and wakes us, or is seen by this second look.
    if (timers.nextWakeup() >= wakeup) {
      long sleepNs = TimeUnit.MILLISECONDS.toNanos(wakeup) - elapsedNs();
      inShortSleep = sleepNs <= TICK_NS;
      parkNanos.accept(sleepNs);
    }
    asleepUntil = AWAKE;
    sleeper = null;
    if (inShortSleep) {
      inShortSleep = false;
      timers.endShortSleep();
    }
  }
}
