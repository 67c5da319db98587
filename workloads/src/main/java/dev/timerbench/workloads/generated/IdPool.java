package dev.timerbench.workloads.generated;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Hands out ids over one lap. An id whose timer runs on into the next lap is free only until that
 * timer starts, so each request gets the free id that is needed again soonest after it ends.
 */
final class IdPool {
  private static final int BUCKETS = 4096;

  private final long bucketTicks;

  /** Free ids, in stacks by when they are needed again; the last is for those that are not. */
  private final int[] tops = new int[BUCKETS + 1];

  private final BitSet nonEmpty = new BitSet();
  private int[] below = new int[16];
  private short[] buckets = new short[16];
  private int ids;

  IdPool(long lapTicks) {
    bucketTicks = lapTicks / BUCKETS + 1;
    Arrays.fill(tops, -1);
  }

  int ids() {
    return ids;
  }

  /** Returns a new id for a timer that starts at this tick and holds it into the next lap. */
  int reserve(long start) {
    return newId((int) (start / bucketTicks));
  }

  /** Returns an id that is not needed before a tick of this lap. */
  int take(long until) {
    int bucket = nonEmpty.nextSetBit((int) ((until + bucketTicks - 1) / bucketTicks));
    if (bucket < 0) {
      return newId(BUCKETS);
    }
    int id = tops[bucket];
    tops[bucket] = below[id];
    nonEmpty.set(bucket, below[id] >= 0);
    return id;
  }

  void release(int id) {
    below[id] = tops[buckets[id]];
    tops[buckets[id]] = id;
    nonEmpty.set(buckets[id]);
  }

  private int newId(int bucket) {
    if (ids == below.length) {
      below = Arrays.copyOf(below, 2 * ids);
      buckets = Arrays.copyOf(buckets, 2 * ids);
    }
    buckets[ids] = (short) bucket;
    return ids++;
  }
}
