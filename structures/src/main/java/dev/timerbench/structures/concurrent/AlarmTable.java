package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.TimerQueue;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shard's pending alarms, by the small ids that a queue needs. All but {@link #remove} needs the
 * shard's lock.
 *
 * <p>An alarm ends when one compare-and-set empties its slot. So a stop takes no lock and writes
 * nothing else, whichever thread makes it. Growth adds a segment as long as all the others, and
 * moves no slot.
 *
 * <p>Ids are assigned round-robin, and the table doubles when a round finds half of them in use.
 * Unlike a free list, that keeps successive writes close together, so they touch fewer cache lines
 * and fewer of the garbage collector's cards.
 */
final class AlarmTable {
  /** So many alarms can always be pending in one shard. */
  static final int LIMIT = TimerQueue.ID_LIMIT / 2;

  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(Alarm[].class);
  private static final int FIRST_SEGMENT = 4;
  private static final int SAMPLES = 255;

  private @Nullable Alarm[][] segments = new Alarm[0][];
  private int capacity;
  private int next;
  private int inUseThisRound;

  /** Where {@link #isEmpty} last found an alarm, so that repeated calls share one search. */
  private int lastFound;

  AlarmTable(int ids) {
    resize(ids);
  }

  /** Empties an alarm's slot, and returns whether it was there. Any thread may call this. */
  static boolean remove(Alarm alarm) {
    Alarm[] segment = alarm.segment;
    return segment != null
        && SLOT.compareAndSet(segment, alarm.id & (segment.length - 1), alarm, (Alarm) null);
  }

  @SuppressWarnings("ReferenceEquality") // Users' alarms may define equals.
  static boolean holds(Alarm alarm) {
    Alarm[] segment = alarm.segment;
    return segment != null
        && (Alarm) SLOT.getAcquire(segment, alarm.id & (segment.length - 1)) == alarm;
  }

  int capacity() {
    return capacity;
  }

  /** Finds an id for {@link #put}. This is the step that can fail, so it comes first. */
  int freeId() {
    while (true) {
      if (next >= capacity) {
        next = 0;
        inUseThisRound = 0;
      }
      if (get(next++) == null) {
        return next - 1;
      }
      if (++inUseThisRound > capacity / 2) {
        grow();
      }
    }
  }

  void put(int id, Alarm alarm) {
    Alarm[] segment = segments[segmentOf(id)];
    alarm.segment = segment;
    alarm.id = id;
    SLOT.setRelease(segment, id & (segment.length - 1), alarm);
  }

  @Nullable
  Alarm get(int id) {
    Alarm[] segment = segments[segmentOf(id)];
    return (Alarm) SLOT.getAcquire(segment, id & (segment.length - 1));
  }

  boolean isEmpty() {
    for (int left = capacity; left > 0; left--, lastFound++) {
      lastFound = lastFound < capacity ? lastFound : 0;
      if (get(lastFound) != null) {
        return false;
      }
    }
    return true;
  }

  /** Returns the alarms, some of which another thread may be stopping. */
  List<Alarm> toList() {
    // Not a stream: on JDK 25, Lincheck cannot replay a hand-over that runs one.
    List<Alarm> held = new ArrayList<>();
    for (Alarm[] segment : segments) {
      for (Alarm alarm : segment) {
        if (alarm != null) {
          held.add(alarm);
        }
      }
    }
    return held;
  }

  /** Returns whether about one id in 32 or fewer is in use. Stops keep no count, so it samples. */
  boolean isSparse() {
    int inUse = 0;
    for (long sample = 0; sample < SAMPLES; sample++) {
      inUse += get((int) (sample * capacity / SAMPLES)) == null ? 0 : 1;
    }
    return inUse <= SAMPLES / 32;
  }

  /** Moves the alarms to the lowest ids, and gives up most of the others. */
  void compact() {
    List<Alarm> alarms = toList();
    int id = 0;
    for (Alarm alarm : alarms) {
      if (remove(alarm)) {
        put(id++, alarm);
      }
    }
    resize(Math.min(capacity, 2 * id));
    next = id;
    inUseThisRound = id;
  }

  private void grow() {
    int ids = capacity;
    inUseThisRound = 0;
    if (ids == TimerQueue.ID_LIMIT) {
      throw new IllegalStateException("a shard is full: it holds over " + LIMIT + " timers");
    }
    resize(2 * ids);
    next = ids;
  }

  private void resize(int ids) {
    Alarm[][] resized = Arrays.copyOf(segments, 1 + segmentOf(Math.max(0, ids - 1)));
    for (int i = segments.length; i < resized.length; i++) {
      resized[i] = new Alarm[FIRST_SEGMENT << Math.max(0, i - 1)];
    }
    segments = resized;
    capacity = FIRST_SEGMENT << (resized.length - 1);
  }

  private static int segmentOf(int id) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(id / FIRST_SEGMENT);
  }
}
