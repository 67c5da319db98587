package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.structures.contract.HangTimeout;
import java.time.Duration;
import java.util.Map;

/**
 * One side of a race, in its fork. The methods are called in this order. Whatever one throws takes
 * the rival out of the race; {@link LeftOutException} says with which status.
 *
 * <p>Work that is not timed, or that must keep its own time, takes no turns and needs only
 * {@link #measure}.
 */
public interface Rival {
  /** How often {@link #hasProgressed} is asked while it works. */
  Duration WATCH_PERIOD = Duration.ofMillis(50);

  /** Loads, checks and brings it to its steady state. Other rivals prepare at the same time. */
  default void prepare() {}

  /** Does a little of the timed work, and returns whether it has done enough to be compiled. */
  default boolean warmUp() throws Exception {
    return true;
  }

  /** Refills the caches and the branch predictor after the rival before it. */
  default void leadIn() {}

  /** Does the timed work for at least so long, and returns the events that this was. */
  default long takeTurn(Duration least) throws Exception {
    throw new UnsupportedOperationException("this rival takes no turns");
  }

  /** Returns what it has itself measured in the turn just ended. */
  default Map<? extends Metric, Double> turnSamples() {
    return Map.of();
  }

  /** Does the untimed part of {@link #measure}, beside the others, once the turns are over. */
  default void prepareToMeasure() {}

  /** Measures whatever the turns do not, while the others wait. NaN stands for no sample. */
  default Map<? extends Metric, Double> measure() throws Exception {
    return Map.of();
  }

  /** Returns how long one call may show no progress before it counts as a hang. */
  default HangTimeout hangTimeout() {
    return HangTimeout.DEFAULT;
  }

  /**
   * Returns whether it has moved on since this was last asked. The watchdog asks, from its own
   * thread.
   *
   * @param since how long it has worked since it last had
   */
  default boolean hasProgressed(Duration since) {
    return false;
  }
}
