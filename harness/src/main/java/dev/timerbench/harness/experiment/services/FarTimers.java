package dev.timerbench.harness.experiment.services;

import java.util.Arrays;

/**
 * Counts timers by when they are due, so that the audit knows how many to excuse when a run ends
 * before they fire. Keeping the timers themselves would add to the service's memory.
 */
final class FarTimers {
  private static final long BUCKET_NS = 10 * Schedule.TICK_NS;

  private final long originNs = System.nanoTime();

  /** The last is for all that are due in ten minutes or more. */
  private final int[] counts = new int[60_000];

  void add(long dueNs) {
    counts[bucket(dueNs)]++;
  }

  /** Returns at least as many as are due at a time or later. */
  long dueFrom(long timeNs) {
    return Arrays.stream(counts, bucket(timeNs), counts.length).asLongStream().sum();
  }

  private int bucket(long timeNs) {
    return Math.clamp((timeNs - originNs) / BUCKET_NS, 0, counts.length - 1);
  }
}
