package dev.timerbench.workloads.generated;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Allocates ids for one round of a track. Each id serves one kind of timer, as a connection's
 * keep-alive timer is never its retransmit timer.
 *
 * <p>An id whose timer wraps into the next round is free only until that timer starts. So a request
 * gets, of the ids that stay free long enough, the one that is needed again soonest.
 */
final class IdPool {
  private static final int BUCKETS = 4096;
  private static final int STACKS_PER_KIND = BUCKETS + 1;

  private final long bucketTicks;

  /**
   * Free ids, in stacks by kind and by when they are needed again; each kind's last stack has the
   * ids that are not needed again.
   */
  private final int[] tops;

  private final BitSet nonEmpty = new BitSet();
  private int[] below = new int[16];
  private int[] stacks = new int[16];
  private int ids;

  IdPool(long trackTicks, int kinds) {
    bucketTicks = trackTicks / BUCKETS + 1;
    tops = new int[kinds * STACKS_PER_KIND];
    Arrays.fill(tops, -1);
  }

  int ids() {
    return ids;
  }

  int kindOf(int id) {
    return stacks[id] / STACKS_PER_KIND;
  }

  /** Returns a new id for a timer that starts at this tick and holds it into the next round. */
  int reserve(int kind, long start) {
    return newId(kind * STACKS_PER_KIND + (int) (start / bucketTicks));
  }

  /** Returns an id that is not needed before a tick of this round. */
  int take(int kind, long until) {
    int first = kind * STACKS_PER_KIND;
    int stack = nonEmpty.nextSetBit(first + (int) ((until + bucketTicks - 1) / bucketTicks));
    if (stack < 0 || stack > first + BUCKETS) {
      return newId(first + BUCKETS);
    }
    int id = tops[stack];
    tops[stack] = below[id];
    nonEmpty.set(stack, below[id] >= 0);
    return id;
  }

  void release(int id) {
    below[id] = tops[stacks[id]];
    tops[stacks[id]] = id;
    nonEmpty.set(stacks[id]);
  }

  private int newId(int stack) {
    if (ids == below.length) {
      below = Arrays.copyOf(below, 2 * ids);
      stacks = Arrays.copyOf(stacks, 2 * ids);
    }
    stacks[ids] = stack;
    return ids++;
  }
}
