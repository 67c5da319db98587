package dev.timerbench.structures.wheel;

import java.util.Arrays;

/**
 * A fixed number of stacks of ids, in small chunks from one shared pool. Writing and reading touch
 * consecutive memory, where a linked list would wait for one cache miss after another.
 *
 * <p>To read ids, pop a stack's top chunk, which becomes the current chunk, and iterate over it.
 * Pushes do not change the current chunk.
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

  private int current = CHUNK;
  private int currentNext;
  private int currentEnd;
  private int size;

  IdStacks(int stacks, int capacity) {
    tops = new int[stacks];
    pool = new int[(capacity / (CHUNK - 1) + 4) * CHUNK];
  }

  /** Returns how many ids the stacks hold, not counting the current chunk. */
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
   * Frees the current chunk and pops the next from a non-empty stack. Returns whether that stack is
   * now empty.
   */
  boolean popChunk(int stack) {
    pool[current] = free;
    free = current;
    currentEnd = tops[stack];
    current = (currentEnd - 1) & -CHUNK;
    currentNext = current + 1;
    size -= currentEnd - currentNext;
    int below = pool[current];
    tops[stack] = below;
    return below == 0;
  }

  boolean hasNext() {
    return currentNext < currentEnd;
  }

  int next() {
    return pool[currentNext++];
  }

  void skipChunk() {
    currentNext = currentEnd;
  }

  /**
   * Copies {@code byId[id]} for each unread id of the current chunk, and returns how many. The loop
   * has no branch, so its cache misses overlap.
   */
  int gather(int[] byId, int[] into) {
    int count = currentEnd - currentNext;
    for (int i = 0; i < count; i++) {
      into[i] = byId[pool[currentNext + i]];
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
