package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Counts what a tape's operations really do, kind by kind, and compares that with the workload. */
final class TapeAudit {
  static final double TOLERANCE = 0.1;

  /** A kind's longest delay on the tape must be among this share of its longest. */
  private static final double LONGEST_SHARE = 0.1;

  /** Each figure but the last is a mean per tick, summed over the tracks. */
  private static final class Totals {
    double starts;
    double calls;
    double expiries;
    double pending;
    long longestDelay;
  }

  private final int[] kindOfId;
  private final List<Totals> kinds;

  /** By id, counted from the start of the tracks; 0 or less if it is not pending. */
  private final long[] deadlines;

  TapeAudit(Ops prelude, List<Track> tracks, int[] kindOfId, int kindCount) {
    this.kindOfId = kindOfId;
    kinds = Stream.generate(Totals::new).limit(kindCount).toList();
    deadlines = new long[kindOfId.length];
    long now = -prelude.duration();
    for (int index = 0; index < prelude.length(); index++) {
      long op = prelude.get(index);
      if (Ops.kind(op) == Ops.WAIT) {
        now += prelude.ticks(op);
      } else {
        deadlines[Ops.id(op)] = Ops.kind(op) == Ops.ARM ? now + prelude.ticks(op) : 0;
      }
    }
    tracks.forEach(this::count);
  }

  /**
   * An arming is counted as if it ran to its deadline, and a stop or reset subtracts the time that
   * was left. A round begins and ends with the same timers pending, so each arming counts once.
   */
  private void count(Track track) {
    Ops ops = track.ops();
    long[] starts = new long[kinds.size()];
    long[] calls = new long[kinds.size()];
    long[] expiries = new long[kinds.size()];
    double[] pendingTicks = new double[kinds.size()];
    long now = 0;
    for (int index = 0; index < ops.length(); index++) {
      long op = ops.get(index);
      if (Ops.kind(op) == Ops.WAIT) {
        now += ops.ticks(op);
        continue;
      }
      int kind = kindOfId[Ops.id(op)];
      long ticksLeft = Math.max(0, deadlines[Ops.id(op)] - now);
      long delay = ops.ticks(op);
      deadlines[Ops.id(op)] = now + delay;
      calls[kind]++;
      starts[kind] += delay > 0 && ticksLeft == 0 ? 1 : 0;
      expiries[kind] += Long.signum(delay) - Long.signum(ticksLeft);
      pendingTicks[kind] += (double) (delay - ticksLeft);
      kinds.get(kind).longestDelay = Math.max(kinds.get(kind).longestDelay, delay);
    }
    for (int kind = 0; kind < kinds.size(); kind++) {
      Totals totals = kinds.get(kind);
      totals.starts += (double) starts[kind] / (double) track.ticks();
      totals.calls += (double) calls[kind] / (double) track.ticks();
      totals.expiries += (double) expiries[kind] / (double) track.ticks();
      totals.pending += pendingTicks[kind] / (double) track.ticks();
    }
  }

  Tape.Lap lap(long ticks) {
    double expiries = kinds.stream().mapToDouble(kind -> kind.expiries).sum();
    double calls = kinds.stream().mapToDouble(kind -> kind.calls).sum();
    return new Tape.Lap(
        ticks,
        Math.round(expiries * (double) ticks),
        Math.round((calls + expiries) * (double) ticks));
  }

  /** Throws a {@link TapeMismatchException} unless every kind is as the workload has it. */
  void check(SteadyState state) {
    TimerLifeSampler sampler = state.newSampler();
    for (KindSample kind : state.kinds) {
      Totals found = kinds.get(kind.index());
      double starts = state.startsPerTick(kind);
      double events = state.eventsPerTick(kind);
      checkNear(kind, "starts a tick", found.starts, starts, starts);
      checkNear(kind, "events a tick", found.calls + found.expiries, events, events);
      checkNear(kind, "expiries a tick", found.expiries, starts * kind.shareThatFire(), starts);
      // How long a timer waits for a burst depends on when it starts, which no workload states.
      double pending = state.pending(kind);
      checkNear(
          kind,
          "pending timers",
          found.pending,
          pending,
          pending + starts * state.workload.burst() / TOLERANCE);
      long longest = sampler.longestDelay(kind.kind());
      if (found.longestDelay > longest
          || found.longestDelay < sampler.ticks(kind.kind().delay(), LONGEST_SHARE)) {
        throw mismatch(
            kind, "ticks of longest delay", (double) found.longestDelay, (double) longest);
      }
    }
  }

  private static void checkNear(
      KindSample kind, String what, double found, double wanted, double scale) {
    if (Math.abs(found - wanted) > TOLERANCE * scale) {
      throw mismatch(kind, what, found, wanted);
    }
  }

  private static TapeMismatchException mismatch(
      KindSample kind, String what, double found, double wanted) {
    return new TapeMismatchException(String.format(
        Locale.ROOT,
        "the tape does not match its workload: kind %d has %.3g %s, and should have %.3g",
        kind.index() + 1,
        found,
        what,
        wanted));
  }
}
