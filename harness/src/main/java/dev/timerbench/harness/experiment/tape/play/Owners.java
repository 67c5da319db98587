package dev.timerbench.harness.experiment.tape.play;

import org.jspecify.annotations.Nullable;

/**
 * The connections or requests that timers belong to, one for each id. A program touches the owner
 * at every event, so a structure does not have the cache to itself.
 */
public final class Owners {
  private static final int WORDS_PER_CACHE_LINE = 8;

  /** An owner's first word has its id in the low half, and counts its events in the high half. */
  private static final long ONE_EVENT = 1L << Integer.SIZE;

  private final int wordsEach;
  private final long[] words;

  private Owners(int ids, int bytes) {
    wordsEach = (bytes + Long.BYTES - 1) / Long.BYTES;
    words = new long[(int) Math.min(Integer.MAX_VALUE, (long) ids * wordsEach)];
    for (int id = 0; id < ids; id++) {
      words[id * wordsEach] = id;
    }
  }

  /** Returns null if they have no size, which the timed loop tests for at no cost. */
  public static @Nullable Owners of(int ids, int bytes) {
    return bytes == 0 ? null : new Owners(ids, bytes);
  }

  /** Reads and writes each cache line of an owner, and returns the id that it holds. */
  int touch(int owner) {
    int first = owner * wordsEach;
    for (int word = WORDS_PER_CACHE_LINE; word < wordsEach; word += WORDS_PER_CACHE_LINE) {
      words[first + word]++;
    }
    return (int) (words[first] += ONE_EVENT);
  }
}
