package dev.timerbench.workloads.trace;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A sample of a trace's timers, spread evenly over it: how long each was armed for, and how long it
 * lived before it was stopped. A reset counts as a stop and a start.
 *
 * @param delays in ticks
 * @param lives in ticks, or {@link #FIRES}. The rows of one tick are taken to be evenly spaced in
 *     it
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of timers.
public record TimerLives(long[] delays, double[] lives) {
  public static final double FIRES = Double.POSITIVE_INFINITY;

  /** Draws so many from a trace that arms at least one; a timer may be drawn several times. */
  public static TimerLives sample(Trace trace, int count, SplittableRandom random) {
    int[] endRows = new int[trace.rows()];
    BitSet unended = new BitSet();
    TimerOutcome.forEachArming(trace, (row, outcome, endRow) -> {
      endRows[row] = outcome == TimerOutcome.FIRED ? TimerOutcome.NO_ROW : endRow;
      unended.set(row, outcome == TimerOutcome.LEFT_PENDING);
    });
    int[] armings = IntStream.range(0, trace.rows()).filter(trace::arms).toArray();
    TimerLives sample = new TimerLives(new long[count], new double[count]);
    BitSet cutShort = new BitSet();
    for (int i = 0; i < count; i++) {
      int row = armings[(int) ((i + random.nextDouble()) * armings.length / count)];
      sample.delays[i] = trace.delay(row);
      if (unended.get(row)) {
        cutShort.set(i);
        sample.lives[i] = (double) (trace.lastTime() - trace.time(row));
      } else {
        sample.lives[i] =
            endRows[row] == TimerOutcome.NO_ROW ? FIRES : ticksBetween(trace, row, endRows[row]);
      }
    }
    sample.complete(cutShort, random);
    return sample;
  }

  private static double ticksBetween(Trace trace, int from, int to) {
    return (double) (trace.time(to) - trace.time(from))
        + intoTick(trace, to)
        - intoTick(trace, from);
  }

  private static double intoTick(Trace trace, int row) {
    int first = firstRowAfter(trace, trace.time(row) - 1);
    return (row - first + 0.5) / (firstRowAfter(trace, trace.time(row)) - first);
  }

  private static int firstRowAfter(Trace trace, long time) {
    int low = 0;
    for (int high = trace.rows(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (trace.time(middle) > time) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /**
   * A timer that was pending at the end has no known fate. It takes that of a timer with a like
   * delay that lived longer, drawn at random, which is Kaplan and Meier's estimate. With none, it
   * fires.
   */
  private void complete(BitSet cutShort, SplittableRandom random) {
    long[] order = new long[lives.length];
    Arrays.setAll(order, i -> (long) likeness(i) << 56 | (long) coarse(i) << 32 | i);
    Arrays.sort(order);
    for (int place = order.length - 1, end = order.length; place >= 0; place--) {
      int i = (int) order[place];
      if (likeness(i) != likeness((int) order[end - 1])) {
        end = place + 1;
      }
      if (cutShort.get(i)) {
        double life = place + 1 == end ? FIRES : lives[(int) order[random.nextInt(place + 1, end)]];
        lives[i] = life < (double) delays[i] ? life : FIRES;
      }
    }
  }

  /** Delays are alike if they have as many binary digits. */
  private int likeness(int i) {
    return Long.numberOfLeadingZeros(delays[i]);
  }

  /** Returns 24 bits that sort as the timer's age at its end does. */
  private int coarse(int i) {
    return Float.floatToIntBits((float) Math.min(lives[i], (double) delays[i])) >>> 7;
  }
}
