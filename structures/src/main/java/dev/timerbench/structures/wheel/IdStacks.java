package dev.timerbench.structures.wheel;

import java.util.Arrays;

/**
 * A fixed number of stacks of ids, in small chunks from one shared pool. Pushing and popping touch
 * consecutive memory, where a linked list would wait for one cache miss after another.
 */
final class IdStacks {
  /** Ints in a chunk. The first holds the top of the chunk below, or 0. */
  static final int CHUNK = 32;

  /** By stack, the index after its top id; 0 if it is empty. */
  private final int[] tops;

  private int[] pool;

  /** The first free chunk, or 0. Chunk 0 is never used. */
  private int free;

  /** Where the chunks that were never used begin. */
  private int untouched = CHUNK;

  IdStacks(int stacks, int capacity) {
    tops = new int[stacks];
    pool = new int[(capacity / (CHUNK - 1) + 4) * CHUNK];
  }

  boolean isEmpty(int stack) {
    return tops[stack] == 0;
  }

  void push(int stack, int id) {
    int top = tops[stack];
    if (top % CHUNK == 0) {
      top = newChunk(top);
    }
    pool[top] = id;
    tops[stack] = top + 1;
  }

  /** Removes the top id of a non-empty stack. */
  int pop(int stack) {
    int top = tops[stack] - 1;
    tops[stack] = (top & (CHUNK - 1)) == 1 ? release(top - 1) : top;
    return pool[top];
  }

  /** Moves the top chunk of a non-empty stack into an array, and returns how many ids it held. */
  int popChunk(int stack, int[] into) {
    int top = tops[stack];
    int chunk = (top - 1) & -CHUNK;
    int count = top - chunk - 1;
    System.arraycopy(pool, chunk + 1, into, 0, count);
    tops[stack] = release(chunk);
    return count;
  }

  /** Empties a stack, in time that follows its chunks. */
  void clear(int stack) {
    while (tops[stack] != 0) {
      tops[stack] = release((tops[stack] - 1) & -CHUNK);
    }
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

  private int release(int chunk) {
    int below = pool[chunk];
    pool[chunk] = free;
    free = chunk;
    return below;
  }
}
