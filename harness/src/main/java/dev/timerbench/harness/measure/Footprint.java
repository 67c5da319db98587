package dev.timerbench.harness.measure;

import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** Retained memory, as what a full collection frees when an object is let go. */
public final class Footprint {
  private Footprint() {}

  /**
   * Returns the bytes that each object holds, and empties the array, which must be their only
   * holder.
   */
  public static long[] ofEach(@Nullable Object[] objects) {
    long[] bytes = new long[objects.length];
    // The first collection also frees what only weak and phantom references kept.
    usedAfterCollection();
    long before = usedAfterCollection();
    for (int i = 0; i < objects.length; i++) {
      objects[i] = null;
      long after = usedAfterCollection();
      bytes[i] = Math.max(0, before - after);
      before = after;
    }
    return bytes;
  }

  private static long usedAfterCollection() {
    System.gc();
    long used = 0;
    for (var pool : ManagementFactory.getMemoryPoolMXBeans()) {
      var usage = pool.getCollectionUsage();
      used += usage == null ? 0 : usage.getUsed();
    }
    return used;
  }
}
