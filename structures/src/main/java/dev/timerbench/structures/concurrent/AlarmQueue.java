package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shard's alarms in a {@link TimerQueue}. All but {@link #wakeup} needs the shard's lock.
 *
 * <p>Releasing a lock waits for the cache misses made under it. So stops are carried out in
 * batches, where their misses overlap, but only while the service's thread is about to wake, since
 * it flushes the rest when it wakes.
 */
final class AlarmQueue {
  private static final int BATCH = 64;

  private final TimerQueue queue;
  private final long range;
  private final AlarmTable table;

  private final int[] stopped = new int[BATCH];
  private int stops;
  private int lastDueCount;
  private @Nullable PendingStartBatch pendingStarts;

  /** Never after the first firing. Stops leave it alone, so it may be early. */
  private volatile long wakeup = TimerQueue.NEVER;

  AlarmQueue(Spec structure, int timers, long longestDelay) {
    int ids = 2 * timers;
    queue = structure.create(ids, longestDelay);
    range = structure.guarantees(ids, longestDelay).range();
    table = new AlarmTable(ids);
  }

  long wakeup() {
    return wakeup;
  }

  int size() {
    return table.size();
  }

  void reserve(int more) {
    table.reserve(more);
  }

  /** Gives an alarm its id. It has no deadline until it is armed. */
  void add(Alarm alarm) {
    table.add(alarm);
  }

  void arm(int id, long deadline) {
    table.setDeadline(id, deadline);
    enqueue(id, deadline);
  }

  void armAfter(int id, long delayNs, ServiceClock clock) {
    if (pendingStarts == null) {
      pendingStarts = new PendingStartBatch(this, clock);
    }
    pendingStarts.add(id, delayNs);
  }

  void endShortSleep() {
    if (pendingStarts != null) {
      pendingStarts.endShortSleep();
    }
    flushBatches();
  }

  void remove(int id) {
    stopped[stops++] = id;
    if (stops == BATCH || pendingStarts == null || !pendingStarts.driverIsInShortSleep()) {
      flushBatches();
    }
  }

  /**
   * Moves an idle queue's clock as far as it can go without firing. A wheel that judged delays from
   * a stale clock would put short ones in coarse slots.
   */
  void catchUp(long now) {
    long idleUntil = Math.min(now, wakeup - 1);
    if (idleUntil > queue.now()) {
      queue.advance(idleUntil, early -> enqueue(early, table.deadline(early)));
    }
  }

  /** Removes the alarms that are due, which are then no longer pending. */
  List<Alarm> takeDue(long now) {
    flushBatches();
    List<Alarm> due = new ArrayList<>(lastDueCount + lastDueCount / 8);
    queue.advance(Math.max(now, queue.now()), id -> {
      if (table.deadline(id) > queue.now()) {
        enqueue(id, table.deadline(id));
      } else {
        due.add(table.get(id));
        table.remove(id);
      }
    });
    due.forEach(alarm -> alarm.setHolder(null));
    lastDueCount = due.size();
    wakeup = queue.nextWakeup();
    return due;
  }

  /**
   * Moves every alarm, and returns them. This queue keeps its wakeup, so that a thread which reads
   * the target's before the move and this one's after it misses no alarm.
   */
  List<Alarm> moveTo(AlarmQueue target) {
    flushBatches();
    List<Alarm> alarms = table.toList();
    target.reserve(alarms.size());
    target.catchUp(queue.now());

    for (Alarm alarm : alarms) {
      long deadline = table.deadline(alarm.id);
      table.remove(alarm.id);
      target.add(alarm);
      target.arm(alarm.id, deadline);
    }
    return alarms;
  }

  /** Removes and returns every alarm, after which the queue must not be used. */
  List<Alarm> drain() {
    flushBatches();
    wakeup = TimerQueue.NEVER;
    List<Alarm> alarms = table.toList();
    alarms.forEach(alarm -> table.remove(alarm.id));
    return alarms;
  }

  /**
   * Applies batched starts before batched stops, since a stop may be for one of those starts. A
   * stopped id can be reused only after this.
   */
  private void flushBatches() {
    if (pendingStarts != null) {
      pendingStarts.flush();
    }
    for (int i = 0; i < stops; i++) {
      table.remove(stopped[i]);
      queue.stop(stopped[i]);
    }
    stops = 0;
  }

  /**
   * An alarm beyond the queue's range is queued at the end of the range, and queued again when it
   * gets there.
   */
  private void enqueue(int id, long deadline) {
    long now = queue.now();
    long tick = Math.min(Ticks.deadline(deadline, now), Ticks.plus(now, range));
    queue.start(id, tick);
    if (tick < wakeup) {
      wakeup = tick;
    }
  }
}
