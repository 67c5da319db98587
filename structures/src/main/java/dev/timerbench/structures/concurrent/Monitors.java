package dev.timerbench.structures.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Waiting on a monitor. */
final class Monitors {
  private Monitors() {}

  /** Waits on a monitor that the caller holds; returns false if the time ran out first. */
  static boolean await(Object monitor, BooleanSupplier condition, long timeoutNs)
      throws InterruptedException {
    for (long began = System.nanoTime(); !condition.getAsBoolean(); ) {
      long waitedNs = System.nanoTime() - began;
      if (waitedNs >= timeoutNs) {
        return false;
      }
      TimeUnit.NANOSECONDS.timedWait(monitor, timeoutNs - waitedNs);
    }
    return true;
  }
}
