package dev.timerbench.harness.peers;

import java.util.Arrays;
import java.util.function.IntFunction;

/** The table from id to object that an adapter keeps. */
final class PerId {
  private PerId() {}

  static <T> T[] extend(T[] table, int capacity, IntFunction<T> create) {
    T[] larger = Arrays.copyOf(table, capacity);
    for (int id = table.length; id < capacity; id++) {
      larger[id] = create.apply(id);
    }
    return larger;
  }
}
