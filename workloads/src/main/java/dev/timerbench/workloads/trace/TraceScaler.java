package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.InputException;
import java.util.BitSet;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Makes a heavier or a lighter load of the same kind from a trace. */
final class TraceScaler {
  /**
   * Copies start within the first tenth of the span, so they are staggered but busy at about the
   * same time.
   */
  private static final int STAGGER_PARTS = 10;

  private TraceScaler() {}

  static Trace copies(Trace trace, int n) {
    BitSet pendingAtEnd = trace.pendingAtEnd();
    int rows = trace.rows() + pendingAtEnd.cardinality();
    int max = Math.max(1, Math.min(TraceLimit.ROWS.max / rows, TraceLimit.IDS.max / trace.ids()));
    if (n < 1 || n > max) {
      throw new InputException("cannot make " + n + " copies of this trace; choose from 1 to " + max
          + ", since "
          + (n < 1 || (long) n * rows > TraceLimit.ROWS.max ? TraceLimit.ROWS : TraceLimit.IDS));
    }
    long headroom = Trace.NEVER - 1 - trace.lastTime();
    long window = Math.min(trace.span() / STAGGER_PARTS, headroom);
    int ids = trace.ids();
    Trace.Builder merged = new Trace.Builder();
    PriorityQueue<Copy> playing = new PriorityQueue<>();
    for (int number = 0; number < n; number++) {
      long offset = offset(window, number, n);
      playing.add(new Copy(number, offset, 0, trace.firstTime() + offset));
    }
    long lastOffset = offset(window, n - 1, n);
    if (trace.hasEnd()) {
      merged.endAt(trace.end() + lastOffset);
    }
    while (!playing.isEmpty()) {
      Copy copy = playing.remove();
      // A copy plays all its rows of one tick together, as the recording did.
      int row = copy.row();
      for (; row < trace.rows() && trace.time(row) + copy.offset() == copy.time(); row++) {
        merged.repeat(trace, row, copy.time(), copy.number() * ids + trace.id(row));
      }
      if (row < trace.rows()) {
        playing.add(new Copy(copy.number(), copy.offset(), row, trace.time(row) + copy.offset()));
      } else if (trace.hasEnd() && copy.offset() < lastOffset) {
        // What a copy leaves pending would otherwise fire while the later copies play on.
        long end = trace.end() + copy.offset();
        if (copy.time() < end) {
          playing.add(new Copy(copy.number(), copy.offset(), row, end));
        } else {
          pendingAtEnd.stream().forEach(id -> merged.cutOff(end, copy.number() * ids + id));
        }
      }
    }
    return merged.build(n * ids, id -> trace.idText(id % ids) + "#" + (id / ids + 1));
  }

  private static long offset(long window, int number, int n) {
    return window / n * number + window % n * number / n;
  }

  /** A copy that has reached a row or its end, due at a time. */
  private record Copy(int number, long offset, int row, long time) implements Comparable<Copy> {
    @Override
    public int compareTo(Copy other) {
      return time != other.time
          ? Long.compare(time, other.time)
          : Integer.compare(number, other.number);
    }
  }

  static Trace thinned(Trace trace, int n) {
    if (n < 1) {
      throw new InputException("cannot keep one id in " + n + "; choose 1 or more");
    }
    return filtered(trace, id -> id % n == 0);
  }

  /** Keeps the rows of some ids, of which there must be one. */
  static Trace filtered(Trace trace, IntPredicate isKept) {
    int[] formerIds = IntStream.range(0, trace.ids()).filter(isKept).toArray();
    int[] newIds = new int[trace.ids()];
    IntStream.range(0, formerIds.length).forEach(id -> newIds[formerIds[id]] = id);
    Trace.Builder kept = new Trace.Builder();
    for (int row = 0; row < trace.rows(); row++) {
      if (isKept.test(trace.id(row))) {
        kept.repeat(trace, row, trace.time(row), newIds[trace.id(row)]);
      }
    }
    kept.endAt(trace.end());
    return kept.build(formerIds.length, id -> trace.idText(formerIds[id]));
  }
}
