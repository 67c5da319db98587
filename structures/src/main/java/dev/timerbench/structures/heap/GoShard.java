package dev.timerbench.structures.heap;

import static dev.timerbench.structures.TimerQueue.NEVER;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Probe.Work;
import java.util.Arrays;

/**
 * One processor's timers in Go's runtime, whose names the methods follow.
 *
 * <p>A timer does not know its index in the heap. So stop and reset only set flags, in O(1), and
 * the heap, ordered by cached deadlines, catches up at its root or in an O(n) sweep.
 */
final class GoShard {
  /** The heap has an entry for the timer. */
  private static final int HEAPED = 1;
  /** The entry's cached deadline may differ from the true one. */
  private static final int MODIFIED = 2;
  /** The timer was stopped, and its entry waits to be removed. */
  private static final int ZOMBIE = 4;

  private final DeadlineHeap heap;
  private final Probe probe;
  private long[] deadlines;
  private byte[] flags;
  private int zombies;

  /** A lower bound on the true deadlines of modified timers. */
  private long minWhenModified = NEVER;

  /** The length when Go last released the lock, which its closing test of the quarter rule uses. */
  private int publishedLength;

  /** The observable state, with NEVER where Go has 0 for "none". */
  record State(int length, int zombies, long minWhenHeap, long minWhenModified) {}

  GoShard(int capacity, Probe probe) {
    this.heap = new DeadlineHeap(4, capacity, probe);
    this.probe = probe;
    this.deadlines = new long[capacity];
    this.flags = new byte[capacity];
  }

  void grow(int capacity) {
    heap.reserve(capacity);
    deadlines = Arrays.copyOf(deadlines, capacity);
    flags = Arrays.copyOf(flags, capacity);
  }

  State state() {
    return new State(heap.length(), zombies, heap.deadlineAt(0), minWhenModified);
  }

  long wakeTime() {
    return Math.min(heap.deadlineAt(0), minWhenModified);
  }

  boolean modify(int id, long deadline) {
    int old = flags[id];
    deadlines[id] = deadline;
    if (old == 0) {
      cleanHead();
      flags[id] = HEAPED;
      heap.add(id, deadline);
      return false;
    }
    probe.count(Work.ENTRY_WRITTEN, 1);
    flags[id] = HEAPED | MODIFIED;
    zombies -= old / ZOMBIE;
    minWhenModified = Math.min(minWhenModified, deadline);
    return (old & ZOMBIE) == 0;
  }

  boolean stop(int id) {
    if ((flags[id] & (HEAPED | ZOMBIE)) != HEAPED) {
      return false;
    }
    probe.count(Work.ENTRY_WRITTEN, 1);
    flags[id] = HEAPED | MODIFIED | ZOMBIE;
    zombies++;
    return true;
  }

  /** Opens Go's {@code check}, and returns whether {@link #run} has to follow. */
  boolean beginCheck(long now) {
    probe.count(Work.COMPARISON, 1);
    publishedLength = heap.length();
    if (publishedLength == 0 || (now < wakeTime() && !isCluttered())) {
      return false;
    }
    if (minWhenModified <= now) {
      adjust();
    }
    return true;
  }

  /** Removes and returns a due timer; or closes the check and returns -1. */
  int run(long now) {
    while (heap.length() > 0 && flags[heap.idAt(0)] != HEAPED) {
      updateRoot();
    }
    if (heap.deadlineAt(0) <= now) {
      int id = heap.idAt(0);
      flags[id] = 0;
      removeRoot();
      publishedLength = heap.length();
      return id;
    }
    if (isCluttered()) {
      adjust();
    }
    return -1;
  }

  /** The quarter rule. */
  private boolean isCluttered() {
    return zombies > publishedLength / 4;
  }

  private void cleanHead() {
    while (heap.length() > 0) {
      int last = heap.length() - 1;
      if (zombies > 0 && discardIfZombie(heap.idAt(last))) {
        heap.removeUnordered(last);
      } else if (flags[heap.idAt(0)] != HEAPED) {
        updateRoot();
      } else {
        return;
      }
    }
  }

  private void updateRoot() {
    int id = heap.idAt(0);
    if (discardIfZombie(id)) {
      removeRoot();
    } else {
      flags[id] = HEAPED;
      heap.replace(0, id, deadlines[id]);
    }
  }

  private void removeRoot() {
    heap.removeAt(0);
    if (heap.length() == 0) {
      minWhenModified = NEVER;
    }
  }

  private void adjust() {
    minWhenModified = NEVER;
    boolean changed = false;
    for (int index = 0; index < heap.length(); ) {
      int id = heap.idAt(index);
      if (flags[id] == HEAPED) {
        probe.count(Work.ENTRY_PASSED, 1);
        index++;
        continue;
      }
      changed = true;
      if (discardIfZombie(id)) {
        heap.removeUnordered(index);
      } else {
        flags[id] = HEAPED;
        heap.write(index++, id, deadlines[id]);
      }
    }
    if (changed) {
      heap.rebuild();
    }
  }

  private boolean discardIfZombie(int id) {
    if ((flags[id] & ZOMBIE) == 0) {
      return false;
    }
    flags[id] = 0;
    zombies--;
    probe.count(Work.ENTRY_WRITTEN, 1);
    return true;
  }
}
