package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Tape;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * The size of a lap, found by a dry run of the lives that will fill it.
 *
 * @param ticks how long a lap lasts
 * @param lives how many timers start in it
 * @param marks an upper bound on its operations, counting the release of each id as one
 */
record LapShape(long ticks, int lives, int marks) {
  /** Enough that a branch predictor cannot learn a lap. */
  static final int MIN_EVENTS = 1 << 17;

  /** Keeps a tape, and the work of making it, within a 4 GB heap. */
  static final int MAX_MARKS = 130_000_000;

  /** A lap of k + this many of the longest life spreads the starts of equal lives evenly. */
  private static final double IRRATIONAL = Math.sqrt(2) - 1;

  /** Takes lives until, laid end to end, they go round a lap once per pending timer. */
  static LapShape of(Lives line, int timers, int burst, long extraRest) {
    long ticks = 0;
    long longest = 0;
    long events = 0;
    int lives = 0;
    do {
      line.next();
      lives++;
      events += line.events();
      longest = Math.max(longest, line.end - line.start());
      long least = longest + Tape.rest(longest, extraRest) + 1;
      if (events - line.events() < MIN_EVENTS) {
        ticks = Math.max(least, line.end / timers + 1);
        ticks = events >= MIN_EVENTS ? spread(ticks, longest, burst) : ticks;
      } else if (least > ticks) {
        ticks = spread(least, longest, burst);
      }
      if (events + lives > MAX_MARKS) {
        throw new TapeTooLargeException(
            "a lap that spans the longest timer would pass the limit of " + MAX_MARKS
                + " operations");
      }
    } while (events < MIN_EVENTS || line.end / timers < ticks);
    return new LapShape(ticks, lives, (int) events + lives);
  }

  private static long spread(long least, long longest, int burst) {
    double multiple = Math.ceil((double) least / (double) longest - IRRATIONAL) + IRRATIONAL;
    long ticks = Math.max(least, (long) (multiple * (double) longest));
    if (burst > 0) {
      return ticks + Math.floorMod(-ticks, burst);
    }
    while (ArithmeticUtils.gcd(ticks, longest) > 1) {
      ticks++;
    }
    return ticks;
  }
}
