package dev.timerbench.structures.concurrent;

import static java.util.stream.Collectors.toCollection;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A shard's alarms, in order of time. All but a look at the wake-up needs the shard's lock.
 *
 * <p>The table alone says what is pending. A stopped alarm's id stays in the index until it expires
 * or is used again, and an index that was dropped is filled again from the table.
 */
final class AlarmQueue {
  /** A table with no more ids than this is not worth trimming. */
  private static final int FEW_IDS = 1024;

  private final AlarmTable table;
  private final DeadlineIndex index;
  private final long unitsPerTick;
  private final long ticksPerTrim;
  private final IntConsumer onExpiry = this::addCandidate;

  /** Holds every due alarm that has not been taken, and maybe some that are not due. */
  private List<Alarm> candidates = new ArrayList<>();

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
    table = new AlarmTable(2 * timers);
    index = new DeadlineIndex(structure, table.capacity(), longestDelay);
    this.unitsPerTick = unitsPerTick;
    this.ticksPerTrim = ticksPerTrim;
  }

  long wakeup() {
    return wakeup;
  }

  boolean mayHaveDue(long now) {
    return wakeup <= now / unitsPerTick;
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
    if (alarm.id >= FEW_IDS && trimTick == TimerQueue.NEVER) {
      trimTick = Ticks.plus(index.now(), ticksPerTrim);
      wakeBy(trimTick);
    }
    return false;
  }

  void arm(Alarm alarm, long deadline) {
    alarm.deadline = deadline;
    enqueue(alarm);
  }

  /** Arms an alarm whose deadline has come, so that it need not wait for the next tick. */
  void armOverdue(Alarm alarm, long deadline) {
    alarm.deadline = deadline;
    try {
      // With every thread busy, alarms that are started and stopped would pile up.
      if (candidates.size() > 2 * table.capacity()) {
        candidates =
            toList().stream().filter(held -> held.due).collect(toCollection(ArrayList::new));
      }
      candidates.add(alarm);
      alarm.due = true;
      wakeBy(0);
    } catch (VirtualMachineError _) {
      enqueue(alarm);
    }
  }

  /**
   * Moves an idle queue's clock as far as it can go without firing. A wheel that judged delays from
   * a stale clock would put short ones in coarse slots.
   */
  void catchUp(long now) {
    long idleUntil = Math.min(now / unitsPerTick, wakeup - 1);
    if (idleUntil > index.now()) {
      advance(idleUntil);
    }
  }

  /** Adds the due alarms to a list. They stay pending until {@link Alarm#fireIfDue}. */
  void takeDue(long now, List<Alarm> taken) {
    long tick = Math.max(now / unitsPerTick, index.now());
    if (tick >= trimTick) {
      trim(tick);
    }
    if (index.isDropped()) {
      refillIndex();
    }
    advance(tick);

    List<Alarm> next = new ArrayList<>(candidates.size() + candidates.size() / 8);
    taken.addAll(candidates);
    candidates = next;
    wakeup = Math.min(trimTick, index.nextWakeup());
  }

  /**
   * Moves every alarm to the queue of another shard. This queue keeps its wakeup, so that a thread
   * which reads the target's before the move and this one's after it misses no alarm.
   */
  void moveTo(AlarmQueue target, TimerShard holder) {
    target.catchUp(index.now() * unitsPerTick);
    for (Alarm alarm : toList()) {
      int id = target.table.freeId();
      if (AlarmTable.remove(alarm)) {
        alarm.due = false;
        target.table.put(id, alarm);
        target.arm(alarm, alarm.deadline);
        alarm.setHolder(holder);
      }
    }
  }

  /** Stops and returns every alarm, and gives back their room. */
  List<Alarm> drain() {
    List<Alarm> alarms = toList();
    alarms.removeIf(alarm -> !AlarmTable.remove(alarm));
    index.drop();
    table.compact();
    candidates = new ArrayList<>();
    wakeup = TimerQueue.NEVER;
    return alarms;
  }

  /** Looks at the expired alarms in a loop of their own, where their cache misses overlap. */
  private void advance(long tick) {
    int first = candidates.size();
    index.advance(tick, onExpiry);
    long now = tick * unitsPerTick;
    for (int i = first; i < candidates.size(); i++) {
      Alarm alarm = candidates.get(i);
      // An alarm that is in a batch of starts has no deadline yet.
      if (alarm.deadline >= 0 && alarm.deadline <= now) {
        alarm.due = true;
      } else if (!alarm.due) {
        enqueue(alarm);
      }
    }
    if (index.isDropped()) {
      wakeBy(index.nextWakeup());
    }
  }

  private void addCandidate(int id) {
    Alarm alarm = table.get(id);
    if (alarm != null) {
      candidates.add(alarm);
    }
  }

  private void enqueue(Alarm alarm) {
    wakeBy(index.put(alarm.id, Math.ceilDiv(alarm.deadline, unitsPerTick)));
  }

  private void refillIndex() {
    List<Alarm> alarms = toList();
    index.renew();
    for (int i = 0; i < alarms.size(); i++) {
      enqueue(alarms.get(i));
    }
  }

  private void trim(long tick) {
    if (table.isSparse()) {
      index.drop();
      table.compact();
    }
    trimTick = table.capacity() > FEW_IDS ? Ticks.plus(tick, ticksPerTrim) : TimerQueue.NEVER;
  }

  private void wakeBy(long tick) {
    if (tick < wakeup) {
      wakeup = tick;
    }
  }
}
