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
 * @param lives in ticks, or {@link #FIRES}
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of timers.
public record TimerLives(long[] delays, double[] lives) {
  public static final double FIRES = Double.POSITIVE_INFINITY;

  /** A minute, at 1 ms a tick. */
  private static final long LONGEST_GUESS = 60_000;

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
        sample.lives[i] = endRows[row] == TimerOutcome.NO_ROW
            ? FIRES
            : timeOf(trace, armings, endRows[row]) - timeOf(trace, armings, row);
      }
    }
    sample.complete(cutShort, random);
    // Nothing shows that timers which outlast the trace go on piling up for their whole delay.
    long longestGuess = Math.max(trace.span(), LONGEST_GUESS);
    cutShort.stream()
        .filter(i -> sample.lives[i] == FIRES)
        .forEach(i -> sample.delays[i] = Math.min(sample.delays[i], longestGuess));
    return sample;
  }

  /**
   * Within a tick, time is told by the timers that start. So a timer that was stopped before the
   * next one started lives for no time, and overlaps with as few others as it did.
   */
  private static double timeOf(Trace trace, int[] armings, int row) {
    int first = countBefore(armings, firstRowAfter(trace, trace.time(row) - 1));
    int inTick = countBefore(armings, firstRowAfter(trace, trace.time(row))) - first;
    return (double) (trace.time(row) - trace.firstTime())
        + (countBefore(armings, row + 1) - first) / (inTick + 1.0);
  }

  private static int countBefore(int[] rows, int row) {
    int found = Arrays.binarySearch(rows, row);
    return found >= 0 ? found : -found - 1;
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
