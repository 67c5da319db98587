package dev.timerbench.harness.engine.fork;

import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** Retained memory, as what a full collection frees when an object is let go. */
public final class RetainedMemory {
  private RetainedMemory() {}

  /**
   * Returns the bytes that each object holds, and empties the array, which must be their only
   * holder.
   */
  public static long[] ofEach(@Nullable Object[] objects) {
    long[] bytes = new long[objects.length];
    long before = settledUse();
    for (int i = 0; i < objects.length; i++) {
      objects[i] = null;
      long after = usedAfterCollection();
      bytes[i] = Math.max(0, before - after);
      before = after;
    }
    return bytes;
  }

  /** Cleaners and weak references let go of things over several collections. */
  private static long settledUse() {
    long used = usedAfterCollection();
    long previous = -1;
    for (int attempt = 0; attempt < 10 && used != previous; attempt++) {
      previous = used;
      used = usedAfterCollection();
    }
    return used;
  }

  /** Returns the bytes that the whole heap holds. */
  public static long usedAfterCollection() {
    System.gc();
    long used = 0;
    for (var pool : ManagementFactory.getMemoryPoolMXBeans()) {
      var usage = pool.getCollectionUsage();
      used += usage == null ? 0 : usage.getUsed();
    }
    return used;
  }
}
