package dev.timerbench.structures.heap;

import dev.timerbench.structures.Probe;
import java.util.Arrays;

/** A heap that knows where each id is, so that it can move or remove any entry at once. */
final class IndexedHeap extends DeadlineHeap {
  /** By id, one more than its index; 0 if it is absent. */
  private int[] positions;

  IndexedHeap(int arity, int capacity, Probe probe) {
    super(arity, capacity, probe);
    positions = new int[capacity];
  }

  void grow(int capacity) {
    reserve(capacity);
    positions = Arrays.copyOf(positions, capacity);
  }

  /** Adds or moves an id, and returns whether it was present. */
  boolean put(int id, long deadline) {
    int position = positions[id];
    if (position == 0) {
      add(id, deadline);
      return false;
    }
    replace(position - 1, id, deadline);
    return true;
  }

  /** Removes an id, and returns whether it was present. */
  boolean remove(int id) {
    int position = positions[id];
    if (position == 0) {
      return false;
    }
    positions[id] = 0;
    removeAt(position - 1);
    return true;
  }

  int removeRoot() {
    int id = idAt(0);
    positions[id] = 0;
    removeAt(0);
    return id;
  }

  @Override
  void moved(int id, int index) {
    positions[id] = index + 1;
  }
}
