package dev.timerbench.harness.advice;

import dev.timerbench.structures.Guarantees;
import java.util.Optional;

/**
 * What a user's service cannot do without, in ticks.
 *
 * @param longestDelay the longest delay that it will ever set, or {@link Guarantees#UNBOUNDED}
 */
public record Requirements(TickLength tick, double maxLateness, long longestDelay) {
  private static final String NO_BOUND = "your delays have no upper bound without --max-timeout";

  /** Returns why a structure that makes these promises will not do, if it will not. */
  public Optional<String> objection(Guarantees promised) {
    if (promised.range() < longestDelay) {
      return Optional.of("sized for this load it takes delays up to "
          + tick.describe((double) promised.range()) + ", and "
          + (isBounded() ? "you need " + tick.describe((double) longestDelay) : NO_BOUND));
    }
    if (promised.earlyTicks() > 0) {
      return Optional.of("it can fire " + tick.describe((double) promised.earlyTicks()) + " early");
    }
    double lateness = (double) promised.lateness(longestDelay);
    if (!isBounded() && promised.lateShare() > 0) {
      return Optional.of("it fires later the longer the delay, and " + NO_BOUND);
    }
    if (lateness > maxLateness) {
      return Optional.of("it can fire " + tick.describe(lateness) + " late, and --max-lateness is "
          + tick.describe(maxLateness));
    }
    return Optional.empty();
  }

  private boolean isBounded() {
    return longestDelay != Guarantees.UNBOUNDED;
  }
}
