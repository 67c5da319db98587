package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.core.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Starts that are waiting for a clock reading to turn their delays into deadlines. Reading the
 * clock costs more than the rest of a start, so a busy shard reads it once for several. It reads it
 * after them, so none can fire early.
 *
 * <p>Starts are batched only while a thread of the service sleeps for a tick at most, since it
 * flushes the batch when it wakes. Those leftover starts may fire a tick later than they would
 * have, so the batch size grows with the rate of starts to keep their share small.
 */
final class PendingStartBatch {
  private static final int CAPACITY = 32;

  /** At a steady rate, at most one start in this many is left for the end of a sleep. */
  static final int STARTS_PER_LEFTOVER = 64;

  private final TimerShard shard;
  private final AlarmQueue alarms;
  private final ServiceClock clock;
  private final @Nullable Alarm[] batch = new Alarm[CAPACITY];
  private int count;
  private int startsThisSleep;
  private int startsLastSleep;
  private long lastStartNs = -1;

  PendingStartBatch(TimerShard shard, AlarmQueue alarms, ServiceClock clock) {
    this.shard = shard;
    this.alarms = alarms;
    this.clock = clock;
  }

  void add(Alarm alarm, long delayNs) {
    alarm.deadline = ~delayNs;
    batch[count++] = alarm;
    if (count == CAPACITY
        || delayNs == 0
        || !clock.isInShortSleep()
        || count > Math.max(++startsThisSleep, startsLastSleep) / STARTS_PER_LEFTOVER) {
      flush();
    }
  }

  void endShortSleep() {
    startsLastSleep = startsThisSleep;
    startsThisSleep = 0;
    flush();
  }

  void flush() {
    if (count == 0) {
      return;
    }
    long nowNs = clock.elapsedNs();
    alarms.catchUp(nowNs);
    for (int i = 0; i < count; i++) {
      Alarm alarm = batch[i];
      // It may have been started again since, here or in another shard.
      if (alarm != null && alarm.holder() == shard && alarm.deadline < 0) {
        // Starts are a nanosecond apart at least, so equal delays keep their order.
        lastStartNs = Math.max(nowNs, lastStartNs + 1);
        arm(alarm, ~alarm.deadline);
      }
      batch[i] = null;
    }
    count = 0;
    clock.wakeBy(alarms.wakeup());
  }

  private void arm(Alarm alarm, long delayNs) {
    long deadline = Ticks.plus(lastStartNs, delayNs);
    if (!AlarmTable.holds(alarm)) {
      alarm.deadline = deadline;
    } else if (delayNs == 0) {
      alarms.armOverdue(alarm, deadline);
    } else {
      alarms.arm(alarm, deadline);
    }
  }
}
