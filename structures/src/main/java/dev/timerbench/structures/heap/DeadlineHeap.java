package dev.timerbench.structures.heap;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Part;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A binary or 4-ary min-heap of (deadline, id) entries. Ties break as in Go's runtime: an entry
 * passes only a strictly later or earlier one, and the leftmost of equal children wins.
 */
class DeadlineHeap {
  /**
   * Unused entries hold NEVER, and there are always this many, so no sift tests for a last child.
   */
  private static final int PADDING = 4;

  private final int arityBits;
  private final Probe probe;
  private long[] deadlines = {};
  private int[] ids = {};
  private int length;

  DeadlineHeap(int arity, int capacity, Probe probe) {
    this.arityBits = Integer.numberOfTrailingZeros(arity);
    this.probe = probe;
    reserve(capacity);
  }

  /** Called whenever an entry is written to an index. */
  void moved(int id, int index) {}

  final void reserve(int capacity) {
    deadlines = Arrays.copyOf(deadlines, capacity + PADDING);
    Arrays.fill(deadlines, length, deadlines.length, TimerQueue.NEVER);
    ids = Arrays.copyOf(ids, capacity);
  }

  final int length() {
    return length;
  }

  /** Returns an entry's deadline; that of the root is NEVER if the heap is empty. */
  final long deadlineAt(int index) {
    return deadlines[index];
  }

  final int idAt(int index) {
    return ids[index];
  }

  final void add(int id, long deadline) {
    siftUp(length++, id, deadline);
  }

  /** Replaces an entry and restores heap order. */
  final void replace(int index, int id, long deadline) {
    probe.count(Work.COMPARISON, 1);
    if (deadline < deadlines[index]) {
      siftUp(index, id, deadline);
    } else {
      siftDown(index, id, deadline);
    }
  }

  final void removeAt(int index) {
    long lastDeadline = dropLast();
    if (index < length) {
      replace(index, ids[length], lastDeadline);
    }
  }

  /** Fills an index with the last entry, leaving the order to {@link #rebuild}. */
  final void removeUnordered(int index) {
    long lastDeadline = dropLast();
    if (index < length) {
      write(index, ids[length], lastDeadline);
    }
  }

  /** Writes an entry without restoring heap order. */
  final void write(int index, int id, long deadline) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    deadlines[index] = deadline;
    ids[index] = id;
    moved(id, index);
  }

  /** Restores heap order in O(n). */
  final void rebuild() {
    for (int index = (length - 2) >> arityBits; index >= 0; index--) {
      siftDown(index, ids[index], deadlines[index]);
    }
  }

  /** Returns a copy, with the entry that a function makes of each index. */
  final Part part(IntFunction<Part.Entry> entryAt) {
    return new Part.Heap(
        1 << arityBits, IntStream.range(0, length).mapToObj(entryAt).toList());
  }

  private long dropLast() {
    long deadline = deadlines[--length];
    deadlines[length] = TimerQueue.NEVER;
    return deadline;
  }

  private void siftUp(int hole, int id, long deadline) {
    while (hole > 0) {
      int parent = (hole - 1) >> arityBits;
      probe.count(Work.COMPARISON, 1);
      if (deadlines[parent] <= deadline) {
        break;
      }
      write(hole, ids[parent], deadlines[parent]);
      hole = parent;
    }
    write(hole, id, deadline);
  }

  private void siftDown(int hole, int id, long deadline) {
    for (int first; (first = (hole << arityBits) + 1) < length; ) {
      int child = arityBits == 1 ? earlierOfTwo(first) : earliestOfFour(first);
      probe.count(Work.COMPARISON, 1 << arityBits);
      if (deadlines[child] >= deadline) {
        break;
      }
      write(hole, ids[child], deadlines[child]);
      hole = child;
    }
    write(hole, id, deadline);
  }

  // Which child is earliest is random, so these use arithmetic where a branch would
  // mispredict.

  private int earlierOfTwo(int first) {
    return first + (int) ((deadlines[first + 1] - deadlines[first]) >>> 63);
  }

  private int earliestOfFour(int first) {
    int left = earlierOfTwo(first);
    int right = earlierOfTwo(first + 2);
    return left + ((right - left) & (int) ((deadlines[right] - deadlines[left]) >> 63));
  }
}
