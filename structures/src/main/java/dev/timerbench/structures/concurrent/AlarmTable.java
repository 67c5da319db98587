package dev.timerbench.structures.concurrent;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives alarms the small ids that a queue needs, and keeps their deadlines. Those are not in the
 * alarms, since the collector's pauses grow with the alarms' size.
 *
 * <p>Ids are assigned round-robin from a table that is at most half full. Unlike a free list, that
 * keeps successive writes close together, so they touch fewer cache lines and fewer of the garbage
 * collector's cards.
 */
final class AlarmTable {
  /** The most alarms that can be pending in one shard. */
  static final int LIMIT = TimerQueue.ID_LIMIT / 2;

  private @Nullable Alarm[] alarms;
  private long[] deadlines;
  private int size;
  private int next;

  AlarmTable(int ids) {
    alarms = new Alarm[ids];
    deadlines = new long[ids];
  }

  /** Makes room for more alarms, so that adding them cannot fail halfway. */
  void reserve(int more) {
    int needed = size + more;
    if (2 * needed > alarms.length) {
      if (needed > LIMIT) {
        throw new IllegalStateException("a shard holds at most " + LIMIT + " alarms");
      }
      int ids = Math.min(TimerQueue.ID_LIMIT, 3 * needed);
      next = alarms.length;
      deadlines = Arrays.copyOf(deadlines, ids);
      alarms = Arrays.copyOf(alarms, ids);
    }
  }

  void add(Alarm alarm) {
    int id = next;
    while (id == alarms.length || alarms[id] != null) {
      id = id == alarms.length ? 0 : id + 1;
    }
    alarms[id] = alarm;
    alarm.id = id;
    next = id + 1;
    size++;
  }

  Alarm get(int id) {
    return requireNonNull(alarms[id]);
  }

  int size() {
    return size;
  }

  long deadline(int id) {
    return deadlines[id];
  }

  void setDeadline(int id, long deadline) {
    deadlines[id] = deadline;
  }

  void remove(int id) {
    alarms[id] = null;
    size--;
  }

  List<Alarm> toList() {
    // Not a stream: on JDK 25, Lincheck cannot replay a hand-over that runs one.
    List<Alarm> held = new ArrayList<>();
    for (Alarm alarm : alarms) {
      if (alarm != null) {
        held.add(alarm);
      }
    }
    return held;
  }
}
