package dev.timerbench.harness.experiment.services;

import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.util.MathArrays;

/**
 * Puts a tape's one track on the real clock, a tick to a millisecond, with each tick's operations
 * shuffled and spread across it.
 */
final class TapeScheduler {
  private TapeScheduler() {}

  static Schedule schedule(Tape tape) {
    Track track = tape.tracks().getFirst();
    Ops lap = track.ops();
    int length = (int) IntStream.range(0, lap.length())
        .filter(i -> Ops.kind(lap.get(i)) != Ops.WAIT)
        .count();
    Schedule schedule = new Schedule(length, track.ticks() * Schedule.TICK_NS);
    link(schedule, spread(lap, schedule), tape.ids());
    return schedule;
  }

  /** Returns each operation's id. */
  private static int[] spread(Ops lap, Schedule schedule) {
    MersenneTwister random = new MersenneTwister(0);
    int[] ids = new int[schedule.atNs.length];
    long tickNs = 0;
    int next = 0;
    for (int first = 0, end = 0; end < lap.length(); end++) {
      if (Ops.kind(lap.get(end)) == Ops.WAIT) {
        int[] order = MathArrays.sequence(end - first, first, 1);
        MathArrays.shuffle(order, random);
        for (int place = 0; place < order.length; place++, next++) {
          long op = lap.get(order[place]);
          schedule.atNs[next] = tickNs + (long) ((place + 0.5) * Schedule.TICK_NS / order.length);
          schedule.delayMs[next] =
              Ops.kind(op) == Ops.ARM ? Schedule.delayOf(lap.ticks(op)) : Schedule.STOP;
          ids[next] = Ops.id(op);
        }
        tickNs += lap.ticks(lap.get(end)) * Schedule.TICK_NS;
        first = end + 1;
      }
    }
    return ids;
  }

  /** Goes round twice, since a lap begins with the timers that the last one left. */
  private static void link(Schedule schedule, int[] ids, int idLimit) {
    int[] armedAt = new int[idLimit];
    int[] lastOp = new int[idLimit];
    long[] dueTick = new long[idLimit];
    int armings = 0;
    for (long lapStartNs : new long[] {0, schedule.lapNs}) {
      for (int i = 0; i < ids.length; i++) {
        int id = ids[i];
        long tick = (lapStartNs + schedule.atNs[i]) / Schedule.TICK_NS;
        boolean stops = schedule.delayMs[i] == Schedule.STOP;
        schedule.back[i] = stops || dueTick[id] > tick ? armings - armedAt[id] : 0;
        schedule.isRevisited[lastOp[id]] |= lapStartNs > 0 && schedule.back[i] > 0;
        dueTick[id] = tick + schedule.delayMs[i];
        armedAt[id] = armings;
        lastOp[id] = i;
        armings += stops ? 0 : 1;
      }
    }
  }
}
