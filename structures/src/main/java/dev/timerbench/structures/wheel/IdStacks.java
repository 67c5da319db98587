package dev.timerbench.structures.wheel;

import java.util.Arrays;

/**
 * Numbered stacks of ids, in small chunks from one shared pool. Writing and reading touch
 * consecutive memory, where a linked list would wait for one cache miss after another.
 *
 * <p>A method that takes out a chunk returns its <i>end</i>. Its ids are in the {@link #pool} from
 * {@link #beginOf} that index up to it, until the next push.
 */
final class IdStacks {
  private static final int CHUNK = 32;

  // A chunk begins with the end of the chunk below, or 0. The top one also has the stack's depth.
  private static final int BELOW = 0;
  private static final int DEPTH = 1;
  private static final int HEADER = 2;

  static final int IDS_PER_CHUNK = CHUNK - HEADER;
  private static final int FIRST_CHUNKS = 16;

  /** By stack, the index after its top id; 0 if it is empty. So no stack may use chunk 0. */
  private int[] tops;

  private int[] pool = new int[FIRST_CHUNKS * CHUNK];

  /** The first free chunk, or 0. */
  private int free;

  /** Where the chunks that were never used begin. */
  private int untouched = 2 * CHUNK;

  /** The chunk that {@link #popAndHoldChunk} took last. */
  private int held = CHUNK;

  private int chunks;
  private int fullChunks;

  /** A place in one stack from which to work downward; 0 once that chunk has been popped. */
  private int mark;

  IdStacks(int stacks) {
    tops = new int[stacks];
  }

  int stacks() {
    return tops.length;
  }

  /** Returns how many ids lie below the top chunks of their stacks. */
  int idsInFullChunks() {
    return fullChunks * IDS_PER_CHUNK;
  }

  /** Returns how many chunks a stack has, which must not be empty. */
  int depth(int stack) {
    return pool[chunkOf(tops[stack]) + DEPTH];
  }

  boolean isEmpty(int stack) {
    return tops[stack] == 0;
  }

  int[] pool() {
    return pool;
  }

  static int beginOf(int end) {
    return chunkOf(end) + HEADER;
  }

  /**
   * Pushes an id, and returns whether that began a chunk, as the first push on an empty stack does.
   */
  boolean push(int stack, int id) {
    int top = tops[stack];
    boolean beginsChunk = (top & (CHUNK - 1)) == 0;
    if (beginsChunk) {
      top = newChunk(top) + HEADER;
    }
    pool[top] = id;
    tops[stack] = top + 1;
    return beginsChunk;
  }

  int peek(int stack) {
    return pool[tops[stack] - 1];
  }

  /** Removes the top id, and returns whether the stack is now empty. */
  boolean drop(int stack) {
    int top = tops[stack] - 1;
    if ((top & (CHUNK - 1)) != HEADER) {
      tops[stack] = top;
      return false;
    }
    popChunk(stack);
    return isEmpty(stack);
  }

  int popChunk(int stack) {
    int end = unlinkTop(stack);
    release(chunkOf(end));
    return end;
  }

  /** Pops a chunk whose ids outlast pushes, until the next such call. */
  int popAndHoldChunk(int stack) {
    int end = unlinkTop(stack);
    release(held);
    held = chunkOf(end);
    return end;
  }

  private int unlinkTop(int stack) {
    int end = tops[stack];
    int chunk = chunkOf(end);
    int below = pool[chunk + BELOW];
    if (below != 0) {
      pool[below - CHUNK + DEPTH] = pool[chunk + DEPTH] - 1;
      fullChunks--;
    }
    if (chunk == mark) {
      mark = 0;
    }
    tops[stack] = below;
    return end;
  }

  void markTop(int stack) {
    mark = isEmpty(stack) ? 0 : chunkOf(tops[stack]);
  }

  boolean hasChunkBelowMark() {
    return pool[mark + BELOW] != 0;
  }

  int removeChunkBelowMark(int markedStack) {
    int end = pool[mark + BELOW];
    pool[mark + BELOW] = pool[chunkOf(end) + BELOW];
    pool[chunkOf(tops[markedStack]) + DEPTH]--;
    fullChunks--;
    release(chunkOf(end));
    return end;
  }

  /** Adds empty stacks up to this number, and forgets the mark. */
  void extend(int stacks) {
    tops = Arrays.copyOf(tops, stacks);
    mark = 0;
  }

  /** Gives a stack another number, which no other has in use. */
  void renumber(int from, int to) {
    int top = tops[from];
    tops[from] = 0;
    tops[to] = top;
  }

  /**
   * Moves to a smaller pool if this one has over so many chunks, and few of them are in use.
   * Returns how far the held chunk has moved.
   */
  int shrink(int chunksToKeep) {
    if (pool.length / CHUNK <= Math.max(chunksToKeep, 8 * chunks)) {
      return 0;
    }
    int[] old = pool;
    pool = new int[(FIRST_CHUNKS + 2 * chunks) * CHUNK];
    free = 0;
    mark = 0;
    System.arraycopy(old, held, pool, CHUNK, CHUNK);
    int moved = CHUNK - held;
    held = CHUNK;
    untouched = 2 * CHUNK;
    for (int stack = 0; stack < tops.length; stack++) {
      if (!isEmpty(stack)) {
        tops[stack] = copy(old, tops[stack]);
      }
    }
    return moved;
  }

  /** Copies a stack to consecutive chunks, from the top down, and returns its new top. */
  private int copy(int[] old, int top) {
    int newTop = untouched + (top - chunkOf(top));
    for (int end = top; end != 0; untouched += CHUNK) {
      System.arraycopy(old, chunkOf(end), pool, untouched, CHUNK);
      end = pool[untouched + BELOW];
      pool[untouched + BELOW] = end == 0 ? 0 : untouched + 2 * CHUNK;
    }
    return newTop;
  }

  private int newChunk(int below) {
    int chunk = free;
    if (chunk != 0) {
      free = pool[chunk];
    } else {
      chunk = untouched;
      if (chunk == pool.length) {
        pool = Arrays.copyOf(pool, (chunk + chunk / 2) & -CHUNK);
      }
      untouched += CHUNK;
    }
    chunks++;
    int depth = 1;
    if (below != 0) {
      depth += pool[below - CHUNK + DEPTH];
      fullChunks++;
    }
    pool[chunk + BELOW] = below;
    pool[chunk + DEPTH] = depth;
    return chunk;
  }

  private void release(int chunk) {
    pool[chunk] = free;
    free = chunk;
    chunks--;
  }

  private static int chunkOf(int end) {
    return (end - 1) & -CHUNK;
  }
}
