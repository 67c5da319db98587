package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * An immutable recording of timer calls, in order of time. Before a row applies, everything due by
 * its time fires; after the last row the clock runs to the trace's end or, if it has none, until
 * nothing more can fire.
 */
public final class Trace {
  /** The deadline of a timer that stays pending and does not fire. */
  public static final long NEVER = Long.MAX_VALUE;

  /** The delay that marks a row as a stop. A row that arms has a delay of at least 1. */
  private static final long STOP = 0;

  /** Marks a stop that removes a timer because its copy of the trace has ended. */
  private static final long CUT_OFF = -1;

  private final PagedLongList times;
  private final PagedIntList rowIds;
  private final PagedLongList delays;
  private final long end;
  private final int ids;
  private final IntFunction<String> idTexts;

  private Trace(Builder built, int ids, IntFunction<String> idTexts) {
    this.times = built.times;
    this.rowIds = built.rowIds;
    this.delays = built.delays;
    this.end = built.end;
    this.ids = ids;
    this.idTexts = idTexts;
  }

  /** Reads a file in the native format. It has at least one row. */
  public static Trace read(Path file) {
    return TraceFile.read(file).trace();
  }

  /**
   * Writes a new file in the native format. Ids are written as their dense numbers, so no text of a
   * user's reaches a spreadsheet.
   */
  public void write(Path file) {
    TraceWriter.write(this, file);
  }

  public int rows() {
    return times.size();
  }

  /** Returns how many ids there are; they run from 0. */
  public int ids() {
    return ids;
  }

  /** Returns an id as the file has it. */
  public String idText(int id) {
    return idTexts.apply(id);
  }

  public long firstTime() {
    return times.get(0);
  }

  /** Returns the ticks from the first row to the end, or else to the last row. */
  public long span() {
    return lastTime() - firstTime();
  }

  /** Returns whether the trace says when its recording stopped. */
  public boolean hasEnd() {
    return end != NEVER;
  }

  public long longestDelay() {
    return IntStream.range(0, rows()).mapToLong(delays::get).max().orElseThrow();
  }

  /** Returns the most timers that are pending at once on an exact structure. */
  public int peakPending() {
    return TraceStatistics.of(this).peakPending();
  }

  /** Returns the most rows that arm a timer within any stretch of so many ticks. */
  public int mostArmingsWithin(long ticks) {
    int most = 0;
    for (int row = 0, first = 0, armings = 0; row < rows(); row++) {
      armings += arms(row) ? 1 : 0;
      for (; time(row) - time(first) >= ticks; first++) {
        armings -= arms(first) ? 1 : 0;
      }
      most = Math.max(most, armings);
    }
    return most;
  }

  /** Returns only what a replay needs, so that the rows can be garbage-collected. */
  public ReplayInput replayInput() {
    return new ReplayInput(ops(), ids, longestDelay(), idTexts);
  }

  /** Returns the rows at their own times, for a clock that starts at 0. */
  public Ops ops() {
    return TapeConverter.ops(this);
  }

  /**
   * Returns a lap to measure, which starts at the first row and leaves nothing pending.
   *
   * @param extraRest lateness to allow for beyond a seventh of the delay, in ticks
   */
  public Tape tape(long extraRest) {
    return TapeConverter.tape(this, extraRest);
  }

  /** Overlays staggered copies with distinct ids, so that about n times as many are pending. */
  public Trace copies(int n) {
    return n == 1 ? this : TraceScaler.copies(this, n);
  }

  /** Keeps every nth id, in order of first appearance. */
  public Trace thinned(int n) {
    return n == 1 ? this : TraceScaler.thinned(this, n);
  }

  /** Returns when the recording stopped, or {@link #NEVER}. */
  long end() {
    return end;
  }

  long lastTime() {
    return hasEnd() ? end : times.get(rows() - 1);
  }

  /** Returns the ids that are pending at the end; none if the trace has no end. */
  BitSet pendingAtEnd() {
    BitSet pending = new BitSet();
    if (hasEnd()) {
      TimerOutcome.forEachArming(this, (row, outcome, endRow) -> {
        if (outcome == TimerOutcome.LEFT_PENDING && endRow == TimerOutcome.NO_ROW) {
          pending.set(id(row));
        }
      });
    }
    return pending;
  }

  long time(int row) {
    return times.get(row);
  }

  int id(int row) {
    return rowIds.get(row);
  }

  boolean arms(int row) {
    return delays.get(row) > STOP;
  }

  boolean cutsOff(int row) {
    return delays.get(row) == CUT_OFF;
  }

  long delay(int row) {
    return delays.get(row);
  }

  long deadline(int row) {
    return times.get(row) + delays.get(row);
  }

  /** Collects rows, whose times must be from 0 and before {@link #NEVER}. */
  public static final class Builder {
    private final PagedLongList times = new PagedLongList();
    private final PagedIntList rowIds = new PagedIntList();
    private final PagedLongList delays = new PagedLongList();
    private long end = NEVER;

    /** Starts or resets a timer. A delay of 0 or less means the next tick. */
    public void arm(long time, int id, long delay) {
      add(time, id, Math.min(Math.max(delay, 1), NEVER - time));
    }

    public void stop(long time, int id) {
      add(time, id, STOP);
    }

    void cutOff(long time, int id) {
      add(time, id, CUT_OFF);
    }

    /** Says when the recording stopped, which no row may be after; {@link #NEVER} for unknown. */
    public void endAt(long time) {
      end = time;
    }

    /** Repeats another trace's row at a new time and for a new id. */
    void repeat(Trace source, int row, long time, int id) {
      add(time, id, Math.min(source.delays.get(row), NEVER - time));
    }

    public boolean isEmpty() {
      return times.size() == 0;
    }

    /** Ends the use of this builder, which must have rows, in order of time. */
    public Trace build(int ids, IntFunction<String> idTexts) {
      return new Trace(this, ids, idTexts);
    }

    /** Builds from rows that have passed {@link TimeOrderCheck}, as if they had come in order. */
    Trace buildSorted(IdTexts texts, Facilities facilities) {
      RowSorter.byTime(times, rowIds, delays);
      int[] formerIds = RowSorter.renumber(rowIds, texts.size());
      texts.reorder(formerIds);
      facilities.reorder(formerIds);
      return build(texts.size(), texts::get);
    }

    private void add(long time, int id, long delay) {
      TraceLimit.ROWS.check(times.size() + 1);
      times.add(time);
      rowIds.add(id);
      delays.add(delay);
    }
  }
}
