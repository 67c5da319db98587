package dev.timerbench.harness.advice;

import dev.timerbench.structures.Guarantees;
import java.util.Optional;

/**
 * What a user's service cannot do without, in ticks.
 *
 * @param longestDelay the longest delay that it will ever set
 */
public record Requirements(Tick tick, double maxLateness, long longestDelay) {
  /** Returns why a structure that makes these promises will not do, if it will not. */
  public Optional<String> objection(Guarantees promised) {
    if (promised.range() < longestDelay) {
      return Optional.of(
          "sized for this load it takes delays up to " + tick.describe((double) promised.range())
              + ", and you need " + tick.describe((double) longestDelay));
    }
    if (promised.earlyTicks() > 0) {
      return Optional.of("it can fire " + tick.describe((double) promised.earlyTicks()) + " early");
    }
    double lateness = (double) promised.lateness(longestDelay);
    if (lateness > maxLateness) {
      return Optional.of("it can fire " + tick.describe(lateness) + " late, and --max-lateness is "
          + tick.describe(maxLateness));
    }
    return Optional.empty();
  }
}
