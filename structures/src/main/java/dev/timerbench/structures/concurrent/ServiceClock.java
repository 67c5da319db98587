package dev.timerbench.structures.concurrent;

import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A service's time, and the sleep of the one thread that waits for the next deadline. */
final class ServiceClock {
  private static final long AWAKE = -1;

  final long tickNs;

  private final LongSupplier nanoTime;
  private final long origin;
  private final Consumer<@Nullable Thread> unpark;
  private volatile long asleepUntil = AWAKE;
  private volatile long longestSleepNs = Long.MAX_VALUE;
  private volatile boolean inShortSleep;

  /** Held only during a sleep, so that old alarms do not keep a closed service's thread. */
  private volatile @Nullable Thread sleeper;

  ServiceClock(long tickNs, LongSupplier nanoTime, Consumer<@Nullable Thread> unpark) {
    this.tickNs = tickNs;
    this.nanoTime = nanoTime;
    this.origin = nanoTime.getAsLong();
    this.unpark = unpark;
  }

  long elapsedNs() {
    return nanoTime.getAsLong() - origin;
  }

  /** Returns whether a thread is asleep, and for a tick at most. */
  boolean isInShortSleep() {
    return inShortSleep;
  }

  void wakeBy(long tick) {
    if (tick < asleepUntil) {
      // The starts that follow need not wake it again.
      asleepUntil = AWAKE;
      unpark.accept(sleeper);
    }
  }

  /** Ends this sleep, and cuts every later one short. */
  void limitSleeps(long longestNs) {
    longestSleepNs = longestNs;
    wakeBy(0);
  }

  /**
   * Sleeps until the shards' next wake-up, or until woken, and then flushes the starts that were
   * batched meanwhile.
   */
  void sleep(ServiceShards shards, LongConsumer parkNanos) {
    long wakeup = shards.nextWakeup();
    sleeper = Thread.currentThread();
    asleepUntil = wakeup;
    // A start either sees asleepUntil and wakes us, or is seen by this second look.
    if (shards.nextWakeup() >= wakeup) {
      long sleepNs = Math.min(wakeup, Long.MAX_VALUE / tickNs) * tickNs - elapsedNs();
      inShortSleep = sleepNs <= tickNs;
      parkNanos.accept(Math.min(sleepNs, longestSleepNs));
    }
    asleepUntil = AWAKE;
    sleeper = null;
    if (inShortSleep) {
      inShortSleep = false;
      shards.endShortSleep();
    }
  }
}
