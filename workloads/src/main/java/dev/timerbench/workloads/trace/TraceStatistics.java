package dev.timerbench.workloads.trace;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;

/** What a trace does on an exact structure: its timers' outcomes, and how many are pending when. */
public final class TraceStatistics {
  /** Delays fall into decades: 1 to 9 ticks, 10 to 99, and so on. The last stands for "never". */
  public static final int NEVER_DECADE = 19;

  private final Trace trace;
  private final Map<TimerOutcome, int[]> decadesByOutcome = new EnumMap<>(TimerOutcome.class);

  /** The rows that find their id pending. */
  private final BitSet findsPending = new BitSet();

  /** When each timer that fires does so, in order. */
  private final long[] expiries;

  private TraceStatistics(Trace trace) {
    this.trace = trace;
    for (TimerOutcome outcome : TimerOutcome.values()) {
      decadesByOutcome.put(outcome, new int[NEVER_DECADE + 1]);
    }
    BitSet fires = new BitSet();
    TimerOutcome.forEachArming(trace, (row, outcome, endRow) -> {
      decades(outcome)[decade(row)]++;
      if (outcome == TimerOutcome.FIRED) {
        fires.set(row);
      } else if (endRow != TimerOutcome.NO_ROW) {
        findsPending.set(endRow);
      }
    });
    expiries = fires.stream().mapToLong(trace::deadline).toArray();
    Arrays.sort(expiries);
  }

  public static TraceStatistics of(Trace trace) {
    return new TraceStatistics(trace);
  }

  private int[] decades(TimerOutcome outcome) {
    return requireNonNull(decadesByOutcome.get(outcome));
  }

  private int decade(int row) {
    if (trace.deadline(row) == Trace.NEVER) {
      return NEVER_DECADE;
    }
    int decade = 0;
    for (long delay = trace.delay(row); delay >= 10; delay /= 10) {
      decade++;
    }
    return decade;
  }

  /** Returns how many rows start or reset a timer. */
  public int armed() {
    return Arrays.stream(TimerOutcome.values()).mapToInt(this::count).sum();
  }

  public int armed(int decade) {
    return decadesByOutcome.values().stream()
        .mapToInt(decades -> decades[decade])
        .sum();
  }

  public int count(TimerOutcome outcome) {
    return Arrays.stream(decades(outcome)).sum();
  }

  public int count(TimerOutcome outcome, int decade) {
    return decades(outcome)[decade];
  }

  /** Returns how many stops find nothing pending. */
  public int idleStops() {
    return trace.rows() - armed() - (findsPending.cardinality() - count(TimerOutcome.RESET));
  }

  public int peakPending() {
    return peaks(trace.span() + 1)[0];
  }

  /** Returns the most pending in each period of this many ticks, over the trace's span. */
  public int[] peaks(long period) {
    int[] peaks = new int[Math.toIntExact(trace.span() / period + 1)];
    int row = 0;
    int fired = 0;
    int added = 0;
    for (int index = 0; index < peaks.length; index++) {
      long from = trace.firstTime() + index * period;
      fired = firedBy(from, fired);
      peaks[index] = added - fired;
      for (; row < trace.rows() && trace.time(row) - from < period; row++) {
        fired = firedBy(trace.time(row), fired);
        added += (trace.arms(row) ? 1 : 0) - (findsPending.get(row) ? 1 : 0);
        peaks[index] = Math.max(peaks[index], added - fired);
      }
    }
    return peaks;
  }

  private int firedBy(long time, int firedBefore) {
    int fired = firedBefore;
    while (fired < expiries.length && expiries[fired] <= time) {
      fired++;
    }
    return fired;
  }
}
