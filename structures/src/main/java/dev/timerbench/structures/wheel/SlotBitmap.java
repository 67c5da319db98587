package dev.timerbench.structures.wheel;

/** One bit per slot, with a summary bit per word so that a search skips 4,096 slots a step. */
final class SlotBitmap {
  static final int NONE = Integer.MAX_VALUE;

  private final long[] words;

  /**
   * A set bit means that the word may be non-zero. Searches clear the bits that are out of date.
   */
  private final long[] summary;

  /** Makes room for slots 0 to {@code lastSlot}, and for a search that starts just past them. */
  SlotBitmap(int lastSlot) {
    words = new long[((lastSlot + 1) >> 6) + 1];
    summary = new long[(words.length >> 6) + 1];
  }

  boolean get(int slot) {
    return (words[slot >> 6] & (1L << slot)) != 0;
  }

  void set(int slot) {
    words[slot >> 6] |= 1L << slot;
    summary[slot >> 12] |= 1L << (slot >> 6);
  }

  void clear(int slot) {
    words[slot >> 6] &= ~(1L << slot);
  }

  /** Returns the bits of slots 64 * index and up. */
  long word(int index) {
    return words[index];
  }

  /** Returns the first set slot at or after {@code from}, or {@link #NONE}. */
  int next(int from) {
    long bits = words[from >> 6] >>> from;
    return bits != 0 ? from + Long.numberOfTrailingZeros(bits) : firstFromWord((from >> 6) + 1);
  }

  /**
   * Returns how far the next set slot is, round the ring of slots [begin, end), or {@link #NONE}.
   */
  int distanceInRing(int from, int begin, int end) {
    int slot = next(from);
    if (slot < end) {
      return slot - from;
    }
    slot = next(begin);
    return slot < from ? (end - from) + (slot - begin) : NONE;
  }

  private int firstFromWord(int firstWord) {
    long mask = -1L << firstWord;
    for (int group = firstWord >> 6; group < summary.length; group++, mask = -1L) {
      for (long candidates; (candidates = summary[group] & mask) != 0; ) {
        int word = (group << 6) + Long.numberOfTrailingZeros(candidates);
        if (words[word] != 0) {
          return (word << 6) + Long.numberOfTrailingZeros(words[word]);
        }
        summary[group] &= ~(1L << word);
      }
    }
    return NONE;
  }
}
