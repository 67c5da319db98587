package dev.timerbench.structures;

import java.util.Optional;

/** What a structure is built from: the sizing hints, its options and a probe. */
public final class Settings {
  private final int timers;
  private final long longestDelay;
  private final Probe probe;
  private final Spec spec;

  Settings(int timers, long longestDelay, Probe probe, Spec spec) {
    if (timers < 0 || timers > TimerQueue.ID_LIMIT) {
      throw new IllegalArgumentException(
          "timers must be from 0 to " + TimerQueue.ID_LIMIT + ", not " + timers);
    }
    if (longestDelay < 0) {
      throw new IllegalArgumentException("the longest delay is negative: " + longestDelay);
    }
    this.timers = timers;
    this.longestDelay = longestDelay;
    this.probe = probe;
    this.spec = spec;
  }

  /** Returns how many ids to make room for at first. */
  public int timers() {
    return timers;
  }

  /** Returns the longest delay expected, in ticks. */
  public long longestDelay() {
    return longestDelay;
  }

  public Probe probe() {
    return probe;
  }

  /** Returns an option's value, if the spec gave one. */
  public <T> Optional<T> get(Option<T> option) {
    return spec.get(option);
  }
}
