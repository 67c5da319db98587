package dev.timerbench.structures.concurrent;

import java.lang.ref.WeakReference;

/** Shows that an object is unreachable. */
final class Garbage {
  private static final int MOST_COLLECTIONS = 20;

  private Garbage() {}

  static void awaitCollection(WeakReference<?> reference) {
    for (int collections = 0; !reference.refersTo(null); collections++) {
      if (collections == MOST_COLLECTIONS) {
        throw new AssertionError(reference.get() + " is still reachable");
      }
      System.gc();
    }
  }
}
