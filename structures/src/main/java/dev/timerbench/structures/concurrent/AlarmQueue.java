package dev.timerbench.structures.concurrent;

import static java.util.stream.Collectors.toCollection;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A shard's alarms, in order of time. All but {@link #wakeup} needs the shard's lock.
 *
 * <p>The {@link AlarmTable} says what is pending, and a {@link TimerQueue} is only an index to it.
 * A stopped alarm's id stays in the index until it expires or is used again. If the heap or the
 * stack runs out halfway through a change to the index, it is dropped and built again, so no alarm
 * is lost.
 */
final class AlarmQueue {
  /** A table with no more ids than this is not worth trimming. */
  private static final int FEW_IDS = 1024;

  private final Supplier<TimerQueue> newIndex;
  private final long range;
  private final long unitsPerTick;
  private final long ticksPerTrim;
  private final AlarmTable table;

  private @Nullable TimerQueue index;
  private List<Alarm> due = new ArrayList<>();

  /** The index's clock. */
  private long nowTick;

  private long trimTick = TimerQueue.NEVER;

  /** A tick that is never after the first firing. */
  private volatile long wakeup = TimerQueue.NEVER;

  /**
   * Creates a queue with no alarms.
   *
   * @param unitsPerTick how many of the callers' units of time make one of the structure's ticks
   * @param ticksPerTrim how often a large table is checked for room that it can give back
   */
  AlarmQueue(Spec structure, int timers, long longestDelay, long unitsPerTick, long ticksPerTrim) {
    int ids = 2 * timers;
    this.newIndex = () -> structure.create(ids, longestDelay);
    this.range = structure.guarantees(ids, longestDelay).range();
    this.unitsPerTick = unitsPerTick;
    this.ticksPerTrim = ticksPerTrim;
    table = new AlarmTable(ids);
    index = newIndex.get();
  }

  long wakeup() {
    return wakeup;
  }

  boolean isEmpty() {
    return table.isEmpty();
  }

  List<Alarm> toList() {
    return table.toList();
  }

  /** Makes an alarm pending, to be armed next; returns whether it already was. */
  boolean add(Alarm alarm) {
    alarm.due = false;
    if (AlarmTable.holds(alarm)) {
      return true;
    }
    table.put(table.freeId(), alarm);
    return false;
  }

  void arm(Alarm alarm, long deadline) {
    alarm.deadline = deadline;
    enqueue(alarm);
    if (alarm.id >= FEW_IDS && trimTick == TimerQueue.NEVER) {
      trimTick = Ticks.plus(nowTick, ticksPerTrim);
      wakeBy(trimTick);
    }
  }

  /** Arms an alarm whose deadline has come, so that it need not wait for the next tick. */
  void armOverdue(Alarm alarm, long deadline) {
    alarm.deadline = deadline;
    try {
      // With every thread busy, alarms that are started and stopped would pile up.
      if (due.size() > 2 * table.capacity()) {
        due = stillDue();
      }
      markDue(alarm);
    } catch (VirtualMachineError _) {
      dropIndex();
    }
    wakeBy(0);
  }

  /**
   * Moves an idle queue's clock as far as it can go without firing. A wheel that judged delays from
   * a stale clock would put short ones in coarse slots.
   */
  void catchUp(long now) {
    long idleUntil = Math.min(now / unitsPerTick, wakeup - 1);
    if (idleUntil > nowTick) {
      advance(idleUntil);
    }
  }

  /** Adds the due alarms to a list. They stay pending until {@link Alarm#fireIfDue}. */
  void takeDue(long now, List<Alarm> taken) {
    long tick = Math.max(now / unitsPerTick, nowTick);
    if (tick >= trimTick) {
      trim(tick);
    }
    if (index == null) {
      rebuildIndex();
    }
    advance(tick);

    List<Alarm> next = new ArrayList<>(due.size() + due.size() / 8);
    taken.addAll(due);
    due = next;
    wakeup = Math.min(trimTick, nextInIndex());
  }

  /**
   * Moves every alarm to the queue of another shard. This queue keeps its wakeup, so that a thread
   * which reads the target's before the move and this one's after it misses no alarm.
   */
  void moveTo(AlarmQueue target, TimerShard holder) {
    target.catchUp(nowTick * unitsPerTick);
    for (Alarm alarm : table.toList()) {
      int id = target.table.freeId();
      if (AlarmTable.remove(alarm)) {
        target.table.put(id, alarm);
        alarm.setHolder(holder);
        alarm.due = false;
        target.arm(alarm, alarm.deadline);
      }
    }
  }

  /** Stops and returns every alarm, and gives back their room. */
  List<Alarm> drain() {
    List<Alarm> alarms = table.toList();
    alarms.removeIf(alarm -> !AlarmTable.remove(alarm));
    table.compact();
    index = null;
    due = new ArrayList<>();
    wakeup = TimerQueue.NEVER;
    return alarms;
  }

  /**
   * An alarm beyond the index's range is queued at the end of the range, and queued again when it
   * gets there.
   */
  private void enqueue(Alarm alarm) {
    long tick = Math.min(Ticks.deadline(tickOf(alarm), nowTick), Ticks.plus(nowTick, range));
    try {
      if (index != null) {
        index.start(alarm.id, tick);
      }
    } catch (VirtualMachineError _) {
      dropIndex();
    }
    wakeBy(tick);
  }

  private void advance(long tick) {
    nowTick = tick;
    try {
      if (index != null) {
        index.advance(tick, this::expire);
      }
    } catch (VirtualMachineError _) {
      dropIndex();
    }
  }

  private void expire(int id) {
    Alarm alarm = table.get(id);
    if (alarm == null || alarm.due) {
      return;
    }
    // An alarm that is in a batch of starts has no deadline yet.
    if (alarm.deadline < 0 || tickOf(alarm) > nowTick) {
      enqueue(alarm);
    } else {
      markDue(alarm);
      wakeBy(nowTick);
    }
  }

  private void markDue(Alarm alarm) {
    due.add(alarm);
    alarm.due = true;
  }

  private List<Alarm> stillDue() {
    return table.toList().stream().filter(alarm -> alarm.due).collect(toCollection(ArrayList::new));
  }

  private long nextInIndex() {
    try {
      return index == null ? nowTick + 1 : index.nextWakeup();
    } catch (VirtualMachineError _) {
      dropIndex();
      return nowTick + 1;
    }
  }

  private void dropIndex() {
    index = null;
    wakeBy(nowTick + 1);
  }

  private void rebuildIndex() {
    List<Alarm> alarms = table.toList();
    index = newIndex.get();
    advance(nowTick);
    for (int i = 0; i < alarms.size(); i++) {
      enqueue(alarms.get(i));
    }
  }

  private void trim(long tick) {
    if (table.isSparse()) {
      index = null;
      table.compact();
    }
    trimTick = table.capacity() > FEW_IDS ? Ticks.plus(tick, ticksPerTrim) : TimerQueue.NEVER;
  }

  private long tickOf(Alarm alarm) {
    return Math.ceilDiv(alarm.deadline, unitsPerTick);
  }

  private void wakeBy(long tick) {
    if (tick < wakeup) {
      wakeup = tick;
    }
  }
}
