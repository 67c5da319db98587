package dev.timerbench.workloads.agent.rows;

import static java.util.Objects.requireNonNull;

import dev.timerbench.workloads.agent.rows.Instances.Instance;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The timers that have started and not ended, by key. It is an open-addressed table of arrays, so
 * that it gives the program's collector no object for each timer. Two timers may share a key.
 */
final class PendingTimers {
  static final int NONE = -1;

  /** With the old table that is still there while it grows. */
  private static final int SLOT_BYTES = 36;

  private final long mostSlots;
  private long[] keys = new long[1024];
  private long[] deadlines = new long[keys.length];
  private int[] ids = new int[keys.length];

  /** Null in an empty slot. */
  private @Nullable Instance[] instances = new Instance[keys.length];

  private int size;

  PendingTimers(long mostBytes) {
    mostSlots = mostBytes / SLOT_BYTES;
  }

  boolean isFull() {
    return isCrowded() && 2L * keys.length > mostSlots;
  }

  private boolean isCrowded() {
    return size >= keys.length / 4 * 3;
  }

  /** The table must not be full. */
  void add(long key, long deadline, int id, Instance instance) {
    if (isCrowded()) {
      grow();
    }
    int slot = home(key);
    while (instances[slot] != null) {
      slot = wrap(slot + 1);
    }
    set(slot, key, deadline, id, instance);
    size++;
  }

  /** Returns a timer's slot, which holds until the table is next changed, or {@link #NONE}. */
  int find(long key) {
    for (int slot = home(key); instances[slot] != null; slot = wrap(slot + 1)) {
      if (keys[slot] == key) {
        return slot;
      }
    }
    return NONE;
  }

  long deadline(int slot) {
    return deadlines[slot];
  }

  int id(int slot) {
    return ids[slot];
  }

  Instance instance(int slot) {
    return requireNonNull(instances[slot]);
  }

  void changeKey(int slot, long key) {
    long deadline = deadline(slot);
    int id = id(slot);
    Instance instance = instance(slot);
    remove(slot);
    add(key, deadline, id, instance);
  }

  /** Moves later timers back into the gap, so that no search stops short of them. */
  void remove(int slot) {
    int gap = slot;
    for (int next = wrap(gap + 1); instances[next] != null; next = wrap(next + 1)) {
      if (wrap(next - home(keys[next])) >= wrap(next - gap)) {
        set(gap, keys[next], deadlines[next], ids[next], instance(next));
        gap = next;
      }
    }
    instances[gap] = null;
    size--;
  }

  void removeIf(IntPredicate bySlot) {
    for (int slot = 0; slot < keys.length; slot++) {
      while (instances[slot] != null && bySlot.test(slot)) {
        remove(slot);
      }
    }
  }

  private void grow() {
    long[] oldKeys = keys;
    long[] oldDeadlines = deadlines;
    int[] oldIds = ids;
    @Nullable Instance[] oldInstances = instances;
    keys = new long[2 * oldKeys.length];
    deadlines = new long[keys.length];
    ids = new int[keys.length];
    instances = new Instance[keys.length];
    size = 0;
    for (int slot = 0; slot < oldKeys.length; slot++) {
      Instance instance = oldInstances[slot];
      if (instance != null) {
        add(oldKeys[slot], oldDeadlines[slot], oldIds[slot], instance);
      }
    }
  }

  private void set(int slot, long key, long deadline, int id, Instance instance) {
    keys[slot] = key;
    deadlines[slot] = deadline;
    ids[slot] = id;
    instances[slot] = instance;
  }

  private int home(long key) {
    return wrap((int) ((key * 0x9E3779B97F4A7C15L) >>> 32));
  }

  private int wrap(int slot) {
    return slot & (keys.length - 1);
  }
}
