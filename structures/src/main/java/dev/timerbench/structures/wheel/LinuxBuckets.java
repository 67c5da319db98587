package dev.timerbench.structures.wheel;

import dev.timerbench.structures.core.Ticks;

/** Where Linux 4.8 and later puts a timer: nine levels of 64 buckets, each 8 times coarser. */
final class LinuxBuckets {
  static final int LEVELS = 9;
  static final int TOP = LEVELS - 1;
  static final int BUCKETS = 64 * LEVELS;

  /** The least distance that no level holds. */
  static final long CUTOFF = 63L << shift(TOP);

  private LinuxBuckets() {}

  /** Returns log2 of a level's granule: the ticks that one of its buckets covers. */
  static int shift(int level) {
    return 3 * level;
  }

  /** Returns the level for a deadline. Level n starts at a distance of 63 * 8^(n - 1). */
  static int level(long deadline, long clock) {
    long distance = Math.max(0, deadline - clock);
    return Math.min(TOP, (66 - Long.numberOfLeadingZeros(distance / 63)) / 3);
  }

  /** Returns when a timer's bucket is collected. Past the cutoff that is before its deadline. */
  static long expiry(long deadline, long clock, int level) {
    long placedAs =
        deadline - clock >= CUTOFF ? clock + (62L << shift(TOP)) : Math.max(deadline, clock - 1);
    return granuleAfter(placedAs, level);
  }

  /** Returns the first multiple of a level's granule that is strictly after a tick. */
  static long granuleAfter(long tick, int level) {
    return Ticks.plus(tick | ((1L << shift(level)) - 1), 1);
  }

  static int index(long expiry, int level) {
    return 64 * level + (int) ((expiry >>> shift(level)) & 63);
  }
}
