package dev.timerbench.structures.heap;

import static dev.timerbench.structures.TimerQueue.NEVER;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.core.Part;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * One processor's timers in Go's runtime, whose names the methods follow.
 *
 * <p>A timer does not know its index in the heap. So stop and reset only set flags, in O(1), and
 * the heap, ordered by cached deadlines, catches up at its root or in an O(n) sweep.
 *
 * <p>The heap holds timers, which stand for Go's timer objects, and an id refers to one. A stopped
 * timer stays in the heap as a zombie while its id goes on to a new timer.
 */
final class GoShard {
  /** The entry's cached deadline may differ from the true one. */
  private static final int MODIFIED = 1;
  /** The timer was stopped, and its entry waits to be removed. */
  private static final int ZOMBIE = 2;

  private static final int FLAG_BITS = 2;
  private static final int NO_TIMER = 0;

  /** Go has no such bound: its zombies pile up until the next check. */
  private static final int MAX_TIMERS_PER_ID = 3;

  private final DeadlineHeap heap;
  private final Probe probe;
  private final boolean reuse;

  /** By id. */
  private int[] timers;

  /** By timer: its id and flags; or, if it is not in the heap, the next free timer. */
  private int[] states = new int[1];

  /** By timer, and kept only once it is modified. */
  private long[] deadlines = {};

  private int free = NO_TIMER;
  private int zombies;

  /** A lower bound on the true deadlines of modified timers. */
  private long minWhenModified = NEVER;

  /** The length when Go last released the lock, which {@link #hasTooManyZombies} compares with. */
  private int publishedLength;

  /** The observable state, with NEVER where Go has 0 for "none". */
  record State(int length, int zombies, long minWhenHeap, long minWhenModified) {}

  /** With {@code reuse}, an id keeps its stopped timer, and the next start revives it. */
  GoShard(int capacity, boolean reuse, Probe probe) {
    this.heap = new DeadlineHeap(4, 0, probe);
    this.probe = probe;
    this.reuse = reuse;
    this.timers = new int[capacity];
    addFreeTimers(capacity);
  }

  void grow(int capacity) {
    timers = Arrays.copyOf(timers, capacity);
  }

  State state() {
    return new State(heap.length(), zombies, heap.deadlineAt(0), minWhenModified);
  }

  /** Returns a copy of the heap, with its cached deadlines. */
  Part part(IntUnaryOperator globalId) {
    return heap.part(index -> {
      int timer = heap.idAt(index);
      Part.Flag live = has(timer, MODIFIED) ? Part.Flag.MODIFIED : Part.Flag.NONE;
      return new Part.Entry(
          globalId.applyAsInt(idOf(timer)),
          heap.deadlineAt(index),
          has(timer, ZOMBIE) ? Part.Flag.ZOMBIE : live);
    });
  }

  long wakeTime() {
    return Math.min(heap.deadlineAt(0), minWhenModified);
  }

  boolean modify(int id, long deadline) {
    int timer = timers[id];
    if (timer == NO_TIMER) {
      cleanHead();
      heap.add(newTimer(id), deadline);
      return false;
    }
    probe.count(Work.ENTRY_WRITTEN, 1);
    boolean revived = reuse && has(timer, ZOMBIE);
    deadlines[timer] = deadline;
    states[timer] = id << FLAG_BITS | MODIFIED;
    zombies -= revived ? 1 : 0;
    minWhenModified = Math.min(minWhenModified, deadline);
    return !revived;
  }

  boolean stop(int id) {
    int timer = timers[id];
    if (timer == NO_TIMER || (reuse && has(timer, ZOMBIE))) {
      return false;
    }
    probe.count(Work.ENTRY_WRITTEN, 1);
    states[timer] = id << FLAG_BITS | MODIFIED | ZOMBIE;
    timers[id] = reuse ? timer : NO_TIMER;
    zombies++;
    return true;
  }

  /** Opens Go's {@code check}, and returns whether {@link #run} has to follow. */
  boolean beginCheck(long now) {
    probe.count(Work.COMPARISON, 1);
    publishedLength = heap.length();
    if (publishedLength == 0 || (now < wakeTime() && !hasTooManyZombies())) {
      return false;
    }
    if (minWhenModified <= now) {
      adjust();
    }
    return true;
  }

  /** Removes a due timer and returns its id; or closes the check and returns -1. */
  int run(long now) {
    while (heap.length() > 0 && has(heap.idAt(0), MODIFIED)) {
      updateRoot();
    }
    if (heap.deadlineAt(0) <= now) {
      int timer = heap.idAt(0);
      int id = idOf(timer);
      timers[id] = NO_TIMER;
      release(timer);
      removeRoot();
      publishedLength = heap.length();
      return id;
    }
    if (hasTooManyZombies()) {
      adjust();
    }
    return -1;
  }

  /** Go sweeps the heap when over a quarter of its entries are zombies. */
  private boolean hasTooManyZombies() {
    return zombies > publishedLength / 4;
  }

  private void cleanHead() {
    while (heap.length() > 0) {
      int last = heap.length() - 1;
      if (zombies > 0 && discardIfZombie(heap.idAt(last))) {
        heap.removeUnordered(last);
      } else if (has(heap.idAt(0), MODIFIED)) {
        updateRoot();
      } else {
        return;
      }
    }
  }

  private void updateRoot() {
    int timer = heap.idAt(0);
    if (discardIfZombie(timer)) {
      removeRoot();
    } else {
      heap.replace(0, timer, clearModified(timer));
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
      int timer = heap.idAt(index);
      if (!has(timer, MODIFIED)) {
        probe.count(Work.ENTRY_PASSED, 1);
        index++;
        continue;
      }
      changed = true;
      if (discardIfZombie(timer)) {
        heap.removeUnordered(index);
      } else {
        heap.write(index++, timer, clearModified(timer));
      }
    }
    if (changed) {
      heap.rebuild();
    }
  }

  /** Clears a live timer's flag, and returns its true deadline. */
  private long clearModified(int timer) {
    states[timer] &= ~MODIFIED;
    return deadlines[timer];
  }

  private boolean discardIfZombie(int timer) {
    if (!has(timer, ZOMBIE)) {
      return false;
    }
    if (reuse) {
      timers[idOf(timer)] = NO_TIMER;
    }
    release(timer);
    zombies--;
    probe.count(Work.ENTRY_WRITTEN, 1);
    return true;
  }

  private boolean has(int timer, int flag) {
    return (states[timer] & flag) != 0;
  }

  private int idOf(int timer) {
    return states[timer] >>> FLAG_BITS;
  }

  private int newTimer(int id) {
    if (free == NO_TIMER) {
      if (heap.length() >= MAX_TIMERS_PER_ID * timers.length) {
        adjust();
      } else {
        addFreeTimers(heap.length() / 8 + 4);
      }
    }
    int timer = free;
    free = states[timer];
    states[timer] = id << FLAG_BITS;
    timers[id] = timer;
    return timer;
  }

  private void release(int timer) {
    states[timer] = free;
    free = timer;
  }

  private void addFreeTimers(int count) {
    int first = states.length;
    states = Arrays.copyOf(states, first + count);
    deadlines = Arrays.copyOf(deadlines, states.length);
    heap.reserve(states.length);
    for (int timer = states.length - 1; timer >= first; timer--) {
      release(timer);
    }
  }
}
