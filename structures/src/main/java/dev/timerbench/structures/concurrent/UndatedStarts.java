package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.core.Ticks;

/**
 * Starts whose delays have no deadline yet. Reading the clock costs more than the rest of a start,
 * so a busy shard reads it once for several. It does so afterwards, so none can be early.
 *
 * <p>A start waits only while the driver naps until the next tick, since the driver then dates what
 * is left. Those may be a tick later than they would have been, so batches grow with the rate.
 */
final class UndatedStarts {
  private static final int MOST = 32;

  /** Of a nap's starts, at most one in so many is left to the driver. */
  static final int STARTS_PER_LEFTOVER = 64;

  private final AlarmQueue alarms;
  private final ServiceClock clock;
  private final int[] ids = new int[MOST];
  private final long[] delaysNs = new long[MOST];
  private int count;
  private int startsInNap;

  UndatedStarts(AlarmQueue alarms, ServiceClock clock) {
    this.alarms = alarms;
    this.clock = clock;
  }

  void add(int id, long delayNs) {
    ids[count] = id;
    delaysNs[count++] = delayNs;
    if (count == MOST || !driverIsNapping() || count > ++startsInNap / STARTS_PER_LEFTOVER) {
      date();
    }
  }

  boolean driverIsNapping() {
    return clock.isNapping();
  }

  void endNap() {
    startsInNap = 0;
  }

  void date() {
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
