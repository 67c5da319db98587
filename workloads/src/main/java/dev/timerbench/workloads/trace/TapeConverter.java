package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Turns a trace's rows into operations. */
final class TapeConverter {
  /** A lap is played many times over on one 63-bit clock, so it must be far shorter than that. */
  private static final long LONGEST_SPAN = 1L << 50;

  /** A deadline further than this from the first row counts as never. */
  private static final long HORIZON = 1L << 52;

  private TapeConverter() {}

  static Ops ops(Trace trace) {
    BitSet pendingAtEnd = trace.pendingAtEnd();
    Ops.Builder all = rows(trace, 0, pendingAtEnd.cardinality(), (ops, row) -> {
      if (trace.arms(row)) {
        ops.arm(trace.id(row), trace.delay(row));
      } else {
        ops.stop(trace.id(row));
      }
    });
    pendingAtEnd.stream().forEach(all::stop);
    return all.build();
  }

  static Tape tape(Trace trace, long extraRest) {
    if (trace.span() > LONGEST_SPAN) {
      throw new InputException("the trace's rows span " + TraceLimit.withCommas(trace.span())
          + " ticks, and at most 2^50 can be measured; cut it short or use a coarser tick");
    }
    LapTotals totals = new LapTotals(trace, extraRest);
    TimerOutcome.forEachArming(trace, totals);
    int closingStops = totals.leftPending.cardinality();
    IdRecycler ids = new IdRecycler(trace.ids());
    Ops.Builder lap = rows(trace, trace.firstTime(), 1 + closingStops, (ops, row) -> {
      long now = trace.time(row) - trace.firstTime();
      if (!trace.arms(row)) {
        ops.stop(ids.release(trace.id(row), now));
      } else if (isNever(trace, row)) {
        ops.armForNever(ids.hold(trace.id(row), now, Trace.NEVER));
      } else {
        ops.arm(ids.hold(trace.id(row), now, drainedAt(trace, row, extraRest)), trace.delay(row));
      }
    });
    // What is pending at a trace's end is stopped then, before it falls due.
    long closingAt = trace.hasEnd() ? trace.span() : totals.drainedAt;
    lap.waitUntil(closingAt);
    totals.leftPending.stream().forEach(id -> lap.stop(ids.release(id, closingAt)));
    lap.waitUntil(totals.drainedAt);
    return new Tape(
        new Ops.Builder(0).build(),
        List.of(new Track(lap.build(), totals.drainedAt)),
        new Tape.Lap(
            totals.drainedAt, totals.expiries, trace.rows() + closingStops + totals.expiries),
        Clock.WAKEUP,
        ids.used(),
        totals.longestDelay,
        0);
  }

  private static boolean isNever(Trace trace, int row) {
    long deadline = trace.deadline(row);
    return deadline == Trace.NEVER || deadline - trace.firstTime() > HORIZON;
  }

  /** Returns the ticks from the first row until even a late structure has fired a row's timer. */
  private static long drainedAt(Trace trace, int row, long extraRest) {
    return trace.deadline(row) - trace.firstTime() + Tape.rest(trace.delay(row), extraRest);
  }

  /** Sizes the builder exactly, since a second copy of a large trace's ops would not fit. */
  private static Ops.Builder rows(
      Trace trace, long origin, int more, ObjIntConsumer<Ops.Builder> addRow) {
    long waits = IntStream.range(0, trace.rows())
        .filter(row -> trace.time(row) > (row == 0 ? origin : trace.time(row - 1)))
        .count();
    long idleAtEnd = trace.lastTime() - trace.time(trace.rows() - 1);
    Ops.Builder ops = new Ops.Builder(trace.rows() + (int) waits + Long.signum(idleAtEnd) + more);
    for (int row = 0; row < trace.rows(); row++) {
      ops.waitUntil(trace.time(row) - origin);
      addRow.accept(ops, row);
    }
    ops.waitFor(idleAtEnd);
    return ops;
  }

  /** Counts a lap's expiries, and finds the stops and the wait that leave every structure empty. */
  private static final class LapTotals implements TimerOutcome.Listener {
    private final Trace trace;
    private final long extraRest;
    private final BitSet leftPending = new BitSet();
    private long longestDelay = 1;
    private long expiries;

    /** Ticks from the first row until even a late structure has fired all that it will. */
    private long drainedAt;

    LapTotals(Trace trace, long extraRest) {
      this.trace = trace;
      this.extraRest = extraRest;
      this.drainedAt = trace.span() + 1;
    }

    @Override
    public void ended(int row, TimerOutcome outcome, int endRow) {
      if (isNever(trace, row)) {
        leftPending.set(trace.id(row), endRow == TimerOutcome.NO_ROW);
        return;
      }
      longestDelay = Math.max(longestDelay, trace.delay(row));
      expiries += outcome == TimerOutcome.FIRED ? 1 : 0;
      if (endRow == TimerOutcome.NO_ROW && outcome == TimerOutcome.LEFT_PENDING) {
        leftPending.set(trace.id(row));
      } else if (endRow == TimerOutcome.NO_ROW) {
        drainedAt = Math.max(drainedAt, drainedAt(trace, row, extraRest));
      }
    }
  }
}
