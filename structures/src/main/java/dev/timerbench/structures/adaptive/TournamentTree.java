package dev.timerbench.structures.adaptive;

import static dev.timerbench.structures.TimerQueue.NEVER;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.core.Ticks;
import dev.timerbench.structures.wheel.TimerWords;
import java.util.Arrays;

/**
 * A heap in which each timer keeps one leaf, and each node above holds the earlier of its two
 * children. A change replays the matches from its leaf toward the root. That path is known
 * beforehand, so unlike a sift it has no branch to mispredict.
 *
 * <p>The root is node 1, and the leaves are the upper half of the nodes. A timer's word is its
 * leaf. A node holds a key: the deadline, counted from a base, followed by the leaf.
 */
final class TournamentTree {
  private static final int LEAF_BITS = 15;

  static final int MAX_SIZE = 1 << (LEAF_BITS - 1);

  /** Keys hold deadlines below this, from the base. */
  private static final long RANGE = 1L << (Long.SIZE - 2 - LEAF_BITS);

  private static final long EMPTY = Long.MAX_VALUE;

  // Few timers win this many matches, so one test after them saves the rest of a tall tree.
  private static final int FIRST_MATCHES = 4;
  private static final int TALL_TREE_LEAVES = 128;

  private final TimerWords words;
  private final Probe probe;
  private long[] keys = {EMPTY, EMPTY};

  /** By leaf: its timer, or else the next free leaf or 0. */
  private int[] ids = new int[2];

  private int free = 1;
  private int size;
  private long base;
  private long limit = RANGE;
  private long earliest = NEVER;

  TournamentTree(TimerWords words, Probe probe) {
    this.words = words;
    this.probe = probe;
  }

  int size() {
    return size;
  }

  long earliest() {
    return earliest;
  }

  /** Returns whether a key can hold a deadline. */
  boolean canHold(long deadline) {
    return deadline < limit;
  }

  /**
   * Moves the base up to a time, before which no deadline will be added, if that reaches a deadline
   * with much to spare. Returns whether it did.
   */
  boolean rebase(long time, long deadline) {
    long newBase = Math.min(time, earliest);
    if (deadline - newBase >= RANGE / 2 || deadline == NEVER) {
      return false;
    }
    rebuild(leaves(), newBase);
    return true;
  }

  void add(int id, long deadline) {
    if (free == 0) {
      if (size == MAX_SIZE) {
        throw new IllegalStateException("the heap is full");
      }
      rebuild(2 * leaves(), base);
    }
    int leaf = free;
    free = ids[leaf];
    size++;
    assign(id, leaf);
    move(leaf, deadline);
  }

  void move(int leaf, long deadline) {
    update(leaf, key(deadline, leaf));
  }

  /** Frees a leaf, and leaves the timer's word to the caller. */
  void remove(int leaf) {
    release(leaf);
    update(leaf, EMPTY);
  }

  int removeFirst() {
    int leaf = (int) keys[1] & ((1 << LEAF_BITS) - 1);
    int id = ids[leaf];
    words.set(id, 0);
    release(leaf);
    replayToRoot(leaf, EMPTY);
    return id;
  }

  /** Becomes lower if few leaves are in use. */
  void shrink() {
    if (leaves() > 4 * size + 4) {
      rebuild(Integer.highestOneBit(2 * size + 1), base);
    }
  }

  private int leaves() {
    return keys.length / 2;
  }

  private long key(long deadline, int leaf) {
    return ((deadline - base) << LEAF_BITS) | leaf;
  }

  private void assign(int id, int leaf) {
    ids[leaf] = id;
    words.set(id, leaf);
  }

  private void release(int leaf) {
    ids[leaf] = free;
    free = leaf;
    size--;
  }

  private void update(int leaf, long key) {
    int node = leaf;
    if (leaf >= TALL_TREE_LEAVES) {
      for (int match = 0; match < FIRST_MATCHES; match++, node >>= 1) {
        key = writeAndCompare(node, key);
      }
      if (keys[node] == key) {
        return;
      }
    }
    replayToRoot(node, key);
  }

  private void replayToRoot(int node, long key) {
    for (; node > 1; node >>= 1) {
      key = writeAndCompare(node, key);
    }
    probe.count(Work.ENTRY_WRITTEN, 1);
    keys[1] = key;
    earliest = key == EMPTY ? NEVER : base + (key >> LEAF_BITS);
  }

  /** Writes a node, and returns the earlier of it and its sibling. */
  private long writeAndCompare(int node, long key) {
    probe.count(Work.COMPARISON, 1);
    long sibling = keys[node ^ 1];
    keys[node] = key;
    return Math.min(key, sibling);
  }

  /** Packs the timers into the first of so many leaves, in time proportional to the leaves. */
  private void rebuild(int leaves, long newBase) {
    long[] oldKeys = keys;
    int[] oldIds = ids;
    long oldBase = base;
    keys = new long[2 * leaves];
    Arrays.fill(keys, EMPTY);
    ids = new int[2 * leaves];
    base = newBase;
    limit = Ticks.plus(base, RANGE);
    int leaf = leaves;
    for (int old = oldKeys.length / 2; old < oldKeys.length; old++) {
      if (oldKeys[old] != EMPTY) {
        assign(oldIds[old], leaf);
        keys[leaf] = key(oldBase + (oldKeys[old] >> LEAF_BITS), leaf);
        leaf++;
      }
    }
    free = 0;
    for (int unused = keys.length - 1; unused >= leaf; unused--) {
      ids[unused] = free;
      free = unused;
    }
    for (int node = leaves - 1; node >= 1; node--) {
      keys[node] = writeAndCompare(2 * node, keys[2 * node]);
    }
  }
}
