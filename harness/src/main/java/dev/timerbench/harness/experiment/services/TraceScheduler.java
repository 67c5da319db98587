package dev.timerbench.harness.experiment.services;

import dev.timerbench.workloads.trace.TimerLives;
import dev.timerbench.workloads.trace.Trace;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.util.MathArrays;

/**
 * Makes a steady load of a trace's timers, a tick to a millisecond. They keep their delays and
 * lives, and start in random order, in bursts of a given size at even intervals. A few seconds of
 * it then stand for the whole trace, as no few seconds of the trace itself would.
 */
final class TraceScheduler {
  private static final int LAP_S = 2;

  private static final long LAP_NS = LAP_S * 1_000_000_000L;

  /** With fewer in a lap, one more or less in a span would change its figures. */
  private static final int FEWEST_BURSTS = 40;

  private TraceScheduler() {}

  static Schedule schedule(Trace trace, double burstSize, int ratePerS, long seed) {
    int count = LAP_S * ratePerS;
    TimerLives sample = TimerLives.sample(trace, count, new SplittableRandom(seed));
    int[] timers = MathArrays.natural(count);
    MathArrays.shuffle(timers, new MersenneTwister(seed));
    // A nap lasts 50 µs or more, so random moments would bunch requests that really come apart.
    long bursts = Math.clamp(Math.round(count / burstSize), Math.min(count, FEWEST_BURSTS), count);
    long[] startNs = LongStream.range(0, count)
        .map(i -> i * bursts / count * LAP_NS / bursts)
        .toArray();
    // Stops come in bursts too.
    double stepNs = Math.min((double) LAP_NS / (double) bursts, Schedule.TICK_NS);
    double[] stopNs = new double[count];
    Arrays.setAll(
        stopNs,
        i -> (double) startNs[i]
            + stepNs * Math.rint(sample.lives()[timers[i]] * Schedule.TICK_NS / stepNs));

    // No run would reach a stop that comes any later.
    IntPredicate isStopped = i -> stopNs[i] / LAP_NS * count < Caller.MOST_HISTORY;
    // Each has its time in the lap, and then the number of its start.
    long[] stops = IntStream.range(0, count)
        .filter(isStopped)
        .mapToLong(i -> (long) stopNs[i] % LAP_NS << 32 | i)
        .sorted()
        .toArray();
    Schedule schedule = new Schedule(count + stops.length, LAP_NS);
    for (int op = 0, start = 0, stop = 0; op < schedule.atNs.length; op++) {
      if (stop == stops.length || (start < count && startNs[start] <= stops[stop] >> 32)) {
        schedule.atNs[op] = startNs[start];
        schedule.delayMs[op] = Schedule.delayOf(sample.delays()[timers[start]]);
        schedule.isRevisited[op] = isStopped.test(start);
        start++;
      } else {
        int timer = (int) stops[stop];
        schedule.atNs[op] = stops[stop++] >> 32;
        schedule.back[op] = (int) ((long) stopNs[timer] / LAP_NS * count + start - timer);
      }
    }
    return schedule;
  }
}
