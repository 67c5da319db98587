package dev.timerbench.harness.replay;

import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.contract.HangTimeout;
import dev.timerbench.structures.contract.Violation;
import dev.timerbench.structures.core.Ticks;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.trace.ReplayInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Finds the first tick at which a structure delivers each timer of a trace. */
public final class Replay {
  /** A timer that fired, with the deadline last asked for. */
  public record Firing(int id, long deadline, long firedAt) {}

  /** A faulty structure may lose a timer; one this far past its promise is no longer waited for. */
  private static final long LOST_AFTER_TICKS = 10_000;

  private final TimerQueue queue;
  private final long earlyTicks;
  private final long lostAfter;
  private final Comparator<Firing> order;
  private final Consumer<Firing> out;
  private final long[] deadlines;
  private final List<Firing> thisTick = new ArrayList<>();

  /** Tells the earliest deadline, before which a structure's early wake-ups can be skipped. */
  private final TimerQueue pending;

  private final AtomicLong progress;
  private long now;

  private Replay(Spec spec, ReplayInput trace, Consumer<Firing> out, AtomicLong progress) {
    this.progress = progress;
    queue = spec.create(trace.ids(), trace.longestDelay());
    Guarantees guarantees = spec.guarantees(trace.ids(), trace.longestDelay());
    earlyTicks = guarantees.earlyTicks();
    lostAfter = Ticks.plus(guarantees.lateness(trace.longestDelay()), LOST_AFTER_TICKS);
    order = Comparator.comparing(Firing::id, trace.idOrder());
    this.out = out;
    deadlines = new long[trace.ids()];
    pending = Structures.create("quad-heap", trace.ids(), trace.longestDelay());
  }

  /** Refuses a trace that has a delay beyond a structure's range. */
  public static void checkRange(Spec spec, ReplayInput trace) {
    long range = spec.guarantees(trace.ids(), trace.longestDelay()).range();
    Ops ops = trace.ops();
    long now = 0;
    for (int index = 0; index < ops.length(); index++) {
      long ticks = ops.ticks(ops.get(index));
      if (Ops.kind(ops.get(index)) == Ops.WAIT) {
        now += ticks;
      } else if (ticks > range && Ticks.plus(now, ticks) != TimerQueue.NEVER) {
        throw new InputException("the delay of " + ticks + " ticks at time " + now
            + " is beyond the range of " + spec + ", which is " + range);
      }
    }
  }

  /** Gives each firing to {@code out}, by time and then by id. */
  public static void run(Spec spec, ReplayInput trace, Consumer<Firing> out) {
    AtomicLong progress = new AtomicLong();
    // A reader of the output who pauses, as a pager does, is no fault of the structure.
    AtomicBoolean printing = new AtomicBoolean();
    Consumer<Firing> print = firing -> {
      printing.set(true);
      out.accept(firing);
      printing.set(false);
    };
    Optional<Integer> timersLeft = HangTimeout.DEFAULT.await(
        () -> new Replay(spec, trace, print, progress).play(trace.ops()),
        () -> printing.get() ? System.nanoTime() : progress.get());
    if (timersLeft.isEmpty()) {
      throw new Violation(HangTimeout.DEFAULT.message());
    }
  }

  /** Returns how many timers are left, which are those due never. */
  private int play(Ops ops) {
    for (int index = 0; index < ops.length(); index++) {
      progress.incrementAndGet();
      long op = ops.get(index);
      long time = Ticks.plus(now, ops.ticks(op));
      int id = Ops.id(op);
      switch (Ops.kind(op)) {
        case Ops.ARM -> {
          deadlines[id] = Ticks.deadline(time, now);
          queue.start(id, time);
          pending.start(id, deadlines[id]);
        }
        case Ops.STOP -> {
          queue.stop(id);
          pending.stop(id);
        }
        default -> runUntil(time);
      }
    }
    runUntil(TimerQueue.NEVER);
    return queue.size();
  }

  private void runUntil(long time) {
    while (now < time) {
      progress.incrementAndGet();
      long firstPossible = pending.nextWakeup() - earlyTicks - 1;
      long wakeup = Math.max(queue.nextWakeup(), Math.max(now + 1, firstPossible));
      now = Math.min(time, wakeup);
      queue.advance(now, this::fired);
      pending.advance(Math.max(0, now - lostAfter), lost -> {});
      thisTick.sort(order);
      thisTick.forEach(out);
      thisTick.clear();
    }
  }

  private void fired(int id) {
    pending.stop(id);
    thisTick.add(new Firing(id, deadlines[id], now));
  }
}
