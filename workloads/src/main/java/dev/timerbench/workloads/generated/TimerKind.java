package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.InputException;
import org.jspecify.annotations.Nullable;

/**
 * One kind of timer in a workload. A timer is started, reset some times, and then stopped or left
 * to expire. Each reset arms it with its original delay again.
 *
 * @param share its weight among the starts
 * @param stopped the share that are stopped, unless they expire first
 * @param stopAfter the time from the last arming to the stop; by default anywhere within the delay
 * @param resets the mean resets per timer
 * @param resetAfter the time from one arming to the next reset; by default anywhere within the
 *     delay
 * @param periods how many timers in a row have the same delay and outcome, each starting as the
 *     last one ends; 0 means 1
 */
public record TimerKind(
    double share,
    Delays delay,
    double stopped,
    @Nullable Delays stopAfter,
    double resets,
    @Nullable Delays resetAfter,
    int periods) {

  public static final int MAX_RESETS = 1000;

  public TimerKind {
    if (delay == null) {
      throw new InputException("a kind of timer needs a delay");
    }
    Bounds.check("share", share, 1e-9, 1e9);
    Bounds.check("stopped", stopped, 0, 1);
    Bounds.check("resets", resets, 0, MAX_RESETS);
    Bounds.check("periods", periods, 0, 1000);
  }

  /** Returns how many timers in a row are alike. */
  int runLength() {
    return Math.max(1, periods);
  }

  /** Returns this kind with exactly this share stopped, anywhere within their delays. */
  public TimerKind withStopped(double stopped) {
    return new TimerKind(share, delay, stopped, null, resets, resetAfter, periods);
  }

  /** Returns this kind with exactly this many resets, anywhere within their delays. */
  public TimerKind withResets(double resets) {
    return new TimerKind(share, delay, stopped, stopAfter, resets, null, periods);
  }

  public TimerKind withDelay(Delays delay) {
    return new TimerKind(share, delay, stopped, stopAfter, resets, resetAfter, periods);
  }
}
