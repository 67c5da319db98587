package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.core.Ticks;

/**
 * Starts that are waiting for a clock reading to turn their delays into deadlines. Reading the
 * clock costs more than the rest of a start, so a busy shard reads it once for several. It reads it
 * after them, so none can fire early.
 *
 * <p>Starts are batched only while the driver thread sleeps for a tick at most, since it flushes
 * the batch when it wakes. Those leftover starts may fire a tick later than they would have, so the
 * batch size grows with the rate of starts to keep their share small.
 */
final class PendingStartBatch {
  private static final int CAPACITY = 32;

  /** Of the starts during one sleep, at most one in this many is left for the driver to flush. */
  static final int STARTS_PER_LEFTOVER = 64;

  private final AlarmQueue alarms;
  private final ServiceClock clock;
  private final int[] ids = new int[CAPACITY];
  private final long[] delaysNs = new long[CAPACITY];
  private int count;
  private int startsThisSleep;

  PendingStartBatch(AlarmQueue alarms, ServiceClock clock) {
    this.alarms = alarms;
    this.clock = clock;
  }

  void add(int id, long delayNs) {
    ids[count] = id;
    delaysNs[count++] = delayNs;
    if (count == CAPACITY
        || !driverIsInShortSleep()
        || count > ++startsThisSleep / STARTS_PER_LEFTOVER) {
      flush();
    }
  }

  boolean driverIsInShortSleep() {
    return clock.isInShortSleep();
  }

  void endShortSleep() {
    startsThisSleep = 0;
  }

  void flush() {
    if (count > 0) {
      long nowNs = clock.elapsedNs();
      alarms.catchUp(nowNs / ServiceClock.TICK_NS);
      for (int i = 0; i < count; i++) {
        alarms.arm(ids[i], ServiceClock.tickOf(Ticks.plus(nowNs, delaysNs[i])));
      }
      count = 0;
      clock.wakeBy(alarms.wakeup());
    }
  }
}
