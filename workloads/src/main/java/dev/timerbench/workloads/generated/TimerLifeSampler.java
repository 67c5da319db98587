package dev.timerbench.workloads.generated;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Draws a timer's life from a seed: its start, its resets, and its stop or expiry. The fields
 * describe the last life drawn.
 *
 * <p>An outcome that is rare but long, such as the one request in a million that is not answered,
 * can make up most of what is pending. So such outcomes are drawn far more often than they happen,
 * and {@link #weight} says by how much to correct for that. This is importance sampling.
 */
final class TimerLifeSampler {
  /** The rarest outcomes that are oversampled have a probability of 2^-HALVINGS. */
  private static final int HALVINGS = 40;

  private final double stretch;
  private final int burst;
  private SplittableRandom random = new SplittableRandom(0);

  /** The times of its start and resets. */
  final long[] armTimes = new long[TimerKind.MAX_RESETS + 1];

  int arms;
  long delay;
  long end;
  boolean stopped;

  /** The life's true probability divided by its probability of being drawn. */
  double weight;

  /** All spans of time are multiplied by {@code stretch}. */
  TimerLifeSampler(double stretch, int burst) {
    this.stretch = stretch;
    this.burst = burst;
  }

  void draw(TimerKind kind, long seed, long start) {
    draw(kind, seed, start, 0.5);
  }

  /** Draws every outcome as often as it happens. */
  void drawUnbiased(TimerKind kind, long seed, long start) {
    draw(kind, seed, start, 0);
  }

  /** {@code bias} is the share of the random choices that favour a rare outcome. */
  private void draw(TimerKind kind, long seed, long start, double bias) {
    random = new SplittableRandom(seed);
    weight = 1;
    delay = span(kind.delay(), bias);
    armTimes[0] = start;
    arms = 1;
    stopped = false;
    int resets = (int) kind.resets() + (happens(kind.resets() % 1, bias) ? 1 : 0);
    for (; arms <= resets; arms++) {
      if (!endEarly(kind.resetAfter(), bias / resets)) {
        return;
      }
      armTimes[arms] = end;
    }
    if (happens(1 - kind.stopped(), bias)) {
      end = deadline(armTimes[arms - 1], delay);
    } else {
      stopped = endEarly(kind.stopAfter(), bias);
    }
  }

  long length() {
    return end - armTimes[0];
  }

  int events() {
    return arms + 1;
  }

  /** Stops the timer at a time after its start, if it lasts longer. */
  void cutAt(long time) {
    if (end > time) {
      while (armTimes[arms - 1] >= time) {
        arms--;
      }
      end = time;
      stopped = true;
    }
  }

  long deadline(long armTime, long delay) {
    long deadline = armTime + delay;
    return burst == 0 ? deadline : deadline + Math.floorMod(-deadline, burst);
  }

  /** Returns the longest delay that a timer of a kind can be armed with. */
  long longestDelay(TimerKind kind) {
    boolean canEndEarly = kind.stopped() > 0 || kind.resets() > 0;
    return Math.max(canEndEarly ? 2 : 1, ticks(kind.delay(), 0)) + Math.max(0, burst - 1);
  }

  /** Returns the whole ticks that a share of some spans exceed. */
  long ticks(Delays spans, double share) {
    double least = spans.hasUpperBound() ? 0 : Delays.RAREST;
    double span = spans.exceededBy(Math.max(least, share)) * stretch;
    return Math.clamp(Math.round(span), 1, Delays.LIMIT);
  }

  /** Sets the end to a stop or reset of the last arming, or to its expiry if that comes first. */
  private boolean endEarly(@Nullable Delays after, double bias) {
    long armed = armTimes[arms - 1];
    if (after == null) {
      // A delay of one tick leaves no time to stop or reset, so the stated share would be missed.
      delay = Math.max(2, delay);
    }
    long deadline = deadline(armed, delay);
    long wait = after == null
        ? 1 + (long) (random.nextDouble() * (double) (deadline - armed - 1))
        : span(after, bias);
    end = Math.min(armed + wait, deadline);
    return end < deadline;
  }

  private long span(Delays spans, double bias) {
    return ticks(spans, spans.hasUpperBound() ? random.nextDouble() : biasedTowardZero(bias));
  }

  private boolean happens(double chance, double bias) {
    return chance > 0 && (chance == 1 || biasedTowardZero(bias) < chance);
  }

  /**
   * Returns a number from 0 to 1. With probability {@code share}, it is halved a random number of
   * times.
   */
  private double biasedTowardZero(double share) {
    double value = random.nextDouble();
    if (random.nextDouble() < share) {
      value /= (double) (1L << random.nextInt(HALVINGS));
    }
    int mostHalvings = Math.min(HALVINGS - 1, -1 - Math.getExponent(value));
    weight /= 1 - share + share * (double) ((2L << mostHalvings) - 1) / HALVINGS;
    return value;
  }
}
