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
final class Tapes {
  /** A lap is played many times over on one 63-bit clock, so it must be far shorter than that. */
  private static final long LONGEST_SPAN = 1L << 50;

  /** A deadline further than this from the first row counts as never. */
  private static final long HORIZON = 1L << 52;

  private Tapes() {}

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
      throw new InputException("the trace's rows span " + Limit.grouped(trace.span())
          + " ticks, and at most 2^50 can be measured; cut it short or use a coarser tick");
    }
    Ending ending = new Ending(trace, extraRest);
    TimerOutcome.settle(trace, ending);
    int closingStops = ending.unending.cardinality();
    Renumbering ids = new Renumbering(trace.ids());
    Ops.Builder lap = rows(trace, trace.firstTime(), 1 + closingStops, (ops, row) -> {
      long now = trace.time(row) - trace.firstTime();
      if (!trace.arms(row)) {
        ops.stop(ids.release(trace.id(row), now));
      } else if (isNever(trace, row)) {
        ops.armForNever(ids.hold(trace.id(row), now, Trace.NEVER));
      } else {
        ops.arm(ids.hold(trace.id(row), now, quietAt(trace, row, extraRest)), trace.delay(row));
      }
    });
    // What is pending at a trace's end must go then, before it falls due.
    long closingAt = trace.hasEnd() ? trace.span() : ending.quietAt;
    lap.waitUntil(closingAt);
    ending.unending.stream().forEach(id -> lap.stop(ids.release(id, closingAt)));
    lap.waitUntil(ending.quietAt);
    return new Tape(
        new Ops.Builder(0).build(),
        List.of(new Track(lap.build(), ending.quietAt)),
        new Tape.Lap(
            ending.quietAt, ending.expiries, trace.rows() + closingStops + ending.expiries),
        Clock.WAKEUP,
        ids.used(),
        ending.longestDelay,
        0);
  }

  private static boolean isNever(Trace trace, int row) {
    long deadline = trace.deadline(row);
    return deadline == Trace.NEVER || deadline - trace.firstTime() > HORIZON;
  }

  /** Returns the ticks from the first row until even a late structure has fired a row's timer. */
  private static long quietAt(Trace trace, int row, long extraRest) {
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

  /** Finds what a lap fires, and what it takes to leave every structure empty. */
  private static final class Ending implements TimerOutcome.Listener {
    private final Trace trace;
    private final long extraRest;
    private final BitSet unending = new BitSet();
    private long longestDelay = 1;
    private long expiries;

    /** Ticks from the first row until even a late structure has fired all that it will. */
    private long quietAt;

    Ending(Trace trace, long extraRest) {
      this.trace = trace;
      this.extraRest = extraRest;
      this.quietAt = trace.span() + 1;
    }

    @Override
    public void ended(int row, TimerOutcome fate, int endRow) {
      if (isNever(trace, row)) {
        unending.set(trace.id(row), endRow == TimerOutcome.NO_ROW);
        return;
      }
      longestDelay = Math.max(longestDelay, trace.delay(row));
      expiries += fate == TimerOutcome.FIRED ? 1 : 0;
      if (endRow == TimerOutcome.NO_ROW && fate == TimerOutcome.LEFT_PENDING) {
        unending.set(trace.id(row));
      } else if (endRow == TimerOutcome.NO_ROW) {
        quietAt = Math.max(quietAt, quietAt(trace, row, extraRest));
      }
    }
  }
}
