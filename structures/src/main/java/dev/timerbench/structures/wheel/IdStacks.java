package dev.timerbench.structures.wheel;

import java.util.Arrays;

/**
 * A fixed number of stacks of ids, in small chunks from one shared pool. Writing and reading touch
 * consecutive memory, where a linked list would wait for one cache miss after another.
 *
 * <p>Ids are read by taking a stack's top chunk in hand. Pushes do not disturb that chunk.
 */
final class IdStacks {
  /** Ints in a chunk. The first holds the top of the chunk below, or 0. */
  static final int CHUNK = 32;

  /** By stack, the index after its top id; 0 if it is empty. So no stack may use chunk 0. */
  private final int[] tops;

  private int[] pool;

  /** The first free chunk, or 0. */
  private int free;

  /** Where the chunks that were never used begin. */
  private int untouched = 2 * CHUNK;

  private int hand = CHUNK;
  private int handNext;
  private int handEnd;
  private int size;

  IdStacks(int stacks, int capacity) {
    tops = new int[stacks];
    pool = new int[(capacity / (CHUNK - 1) + 4) * CHUNK];
  }

  /** Returns how many ids the stacks hold, not counting those in hand. */
  int size() {
    return size;
  }

  /**
   * Pushes an id, and returns whether that began a chunk, as the first push on an empty stack does.
   */
  boolean push(int stack, int id) {
    int top = tops[stack];
    boolean beginsChunk = (top & (CHUNK - 1)) == 0;
    if (beginsChunk) {
      top = newChunk(top);
    }
    pool[top] = id;
    tops[stack] = top + 1;
    size++;
    return beginsChunk;
  }

  /**
   * Swaps the chunk in hand for the top one of a non-empty stack, and returns whether that emptied
   * it.
   */
  boolean takeInHand(int stack) {
    pool[hand] = free;
    free = hand;
    handEnd = tops[stack];
    hand = (handEnd - 1) & -CHUNK;
    handNext = hand + 1;
    size -= handEnd - handNext;
    int below = pool[hand];
    tops[stack] = below;
    return below == 0;
  }

  boolean hasInHand() {
    return handNext < handEnd;
  }

  int nextInHand() {
    return pool[handNext++];
  }

  void dropHand() {
    handNext = handEnd;
  }

  /** Looks up each id in hand, in a loop with no branch to hold up the loads; returns how many. */
  int gatherInHand(int[] byId, int[] into) {
    int count = handEnd - handNext;
    for (int i = 0; i < count; i++) {
      into[i] = byId[pool[handNext + i]];
    }
    return count;
  }

  private int newChunk(int below) {
    int chunk = free;
    if (chunk != 0) {
      free = pool[chunk];
    } else {
      chunk = untouched;
      if (chunk == pool.length) {
        pool = Arrays.copyOf(pool, (chunk + chunk / 4 + 4 * CHUNK) & -CHUNK);
      }
      untouched += CHUNK;
    }
    pool[chunk] = below;
    return chunk + 1;
  }
}
