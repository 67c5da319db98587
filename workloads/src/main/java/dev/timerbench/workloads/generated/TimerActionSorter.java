package dev.timerbench.workloads.generated;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Sorts timers' starts, stops and id releases by time. An entry is one long. Time is split into
 * segments, so that an entry need only hold its tick within one, and so that each is sorted within
 * the cache.
 */
final class TimerActionSorter {
  /** What happens to a timer, in the order that applies within a tick. */
  enum Action {
    RELEASE_ID,
    STOP,
    ARM
  }

  interface Visitor {
    void visit(long tick, Action action, int timer);
  }

  static final long MAX_TICKS = 1L << 54;

  private static final Action[] ACTIONS = Action.values();
  private static final int TIMER_BITS = 27;
  private static final int TICK_SHIFT = TIMER_BITS + 2;
  private static final int SEGMENT_ENTRIES = 1 << 16;

  private final int segmentBits;
  private final long[][] segments;
  private final int[] lengths;

  /** Makes room for about so many entries, at ticks from 0 to {@code last}. */
  TimerActionSorter(long last, double entries) {
    int wanted = Math.getExponent((double) last * Math.min(1, SEGMENT_ENTRIES / entries));
    segmentBits = Math.clamp(wanted, 0, Long.SIZE - 1 - TICK_SHIFT);
    lengths = new int[(int) (last >> segmentBits) + 1];
    segments = new long[lengths.length][(int) (1.03 * entries / lengths.length)];
  }

  @SuppressWarnings("EnumOrdinal") // The ordinal is part of the sort key.
  void add(long tick, Action action, int timer) {
    int segment = (int) (tick >> segmentBits);
    int length = lengths[segment]++;
    if (length == segments[segment].length) {
      segments[segment] = Arrays.copyOf(segments[segment], length + length / 4 + 4);
    }
    long offset = tick & ((1L << segmentBits) - 1);
    segments[segment][length] =
        offset << TICK_SHIFT | (long) action.ordinal() << TIMER_BITS | timer;
  }

  void sort() {
    IntStream.range(0, segments.length)
        .parallel()
        .forEach(segment -> Arrays.sort(segments[segment], 0, lengths[segment]));
  }

  void forEach(Visitor visitor) {
    for (int segment = 0; segment < segments.length; segment++) {
      for (int index = 0; index < lengths[segment]; index++) {
        long entry = segments[segment][index];
        visitor.visit(
            (long) segment << segmentBits | entry >>> TICK_SHIFT,
            ACTIONS[(int) (entry >>> TIMER_BITS) & 3],
            (int) entry & ((1 << TIMER_BITS) - 1));
      }
    }
  }
}
