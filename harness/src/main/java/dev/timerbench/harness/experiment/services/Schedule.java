package dev.timerbench.harness.experiment.services;

import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.util.MathArrays;

/**
 * A tape's one track on the real clock, a tick to a millisecond, with each tick's operations
 * shuffled and spread across it.
 *
 * <p>An operation finds its timer by counting armings back, not by id. The caller can then keep its
 * handles in a ring that it writes in order, and its own cost stays small beside the service's.
 */
final class Schedule {
  static final long TICK_NS = 1_000_000;

  /** The delay of an operation that is a stop. */
  static final int STOP = 0;

  /** When each operation is meant to happen, from the start of the lap. */
  final long[] atNs;

  final int[] delayMs;

  /** How many armings ago the timer that this stops or resets was armed; 0 for a start. */
  final int[] back;

  final long lapNs;

  Schedule(Tape tape) {
    Ops lap = tape.tracks().getFirst().ops();
    int length = (int) IntStream.range(0, lap.length())
        .filter(i -> Ops.kind(lap.get(i)) != Ops.WAIT)
        .count();
    atNs = new long[length];
    delayMs = new int[length];
    back = new int[length];
    int[] ids = new int[length];
    lapNs = spread(lap, ids);
    link(ids, tape.ids());
  }

  /** Returns the starts and resets per second of a tape that is played in this way. */
  static double ratePerS(Tape tape) {
    return 1000.0 * (double) delaysMs(tape).count() / (double) tape.lap().ticks();
  }

  /** Returns the longest delay that is played, which a run has to wait out. */
  static long longestDelayMs(Tape tape) {
    return delaysMs(tape).max().orElseThrow();
  }

  private static LongStream delaysMs(Tape tape) {
    Ops lap = tape.tracks().getFirst().ops();
    return IntStream.range(0, lap.length())
        .mapToLong(lap::get)
        .filter(op -> Ops.kind(op) == Ops.ARM)
        .map(lap::ticks);
  }

  private long spread(Ops lap, int[] ids) {
    MersenneTwister random = new MersenneTwister(0);
    long tickNs = 0;
    int next = 0;
    for (int first = 0, end = 0; end < lap.length(); end++) {
      if (Ops.kind(lap.get(end)) == Ops.WAIT) {
        int[] order = MathArrays.sequence(end - first, first, 1);
        MathArrays.shuffle(order, random);
        for (int place = 0; place < order.length; place++, next++) {
          long op = lap.get(order[place]);
          atNs[next] = tickNs + (long) ((place + 0.5) * TICK_NS / order.length);
          delayMs[next] = Ops.kind(op) == Ops.ARM ? (int) lap.ticks(op) : STOP;
          ids[next] = Ops.id(op);
        }
        tickNs += lap.ticks(lap.get(end)) * TICK_NS;
        first = end + 1;
      }
    }
    return tickNs;
  }

  /** Goes round twice, since a lap begins with the timers that the last one left. */
  private void link(int[] ids, int idLimit) {
    int[] armedAt = new int[idLimit];
    int[] dueTick = new int[idLimit];
    int armings = 0;
    for (long lapStartNs : new long[] {0, lapNs}) {
      for (int i = 0; i < ids.length; i++) {
        int id = ids[i];
        int tick = (int) ((lapStartNs + atNs[i]) / TICK_NS);
        back[i] = delayMs[i] == STOP || dueTick[id] > tick ? armings - armedAt[id] : 0;
        dueTick[id] = tick + delayMs[i];
        armedAt[id] = armings;
        armings += delayMs[i] == STOP ? 0 : 1;
      }
    }
  }
}
