package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Cost;
import java.time.Duration;
import java.util.Map;

/**
 * One side of a race, in its fork. Whatever a method throws takes it out of the race;
 * {@link LeftOutException} says with which status.
 */
public interface Rival {
  /** How often {@link #hasProgressed} is asked while it works. */
  Duration WATCH_PERIOD = Duration.ofMillis(50);

  /** Loads, checks and brings it to its steady state. Other rivals prepare at the same time. */
  void prepare();

  /** Does a little of the timed work, and returns whether it has done enough to be compiled. */
  boolean warmUp();

  /** Takes back the caches and the branch predictor from the rival before it. */
  void leadIn();

  /** Does the timed work for at least so long, and returns the events that this was. */
  long takeTurn(Duration least);

  /** Does the untimed part of {@link #otherCosts}, beside the others, once the turns are over. */
  void prepareOtherCosts();

  /** Measures what is wanted besides the time, while the others wait. */
  Map<Cost, Double> otherCosts();

  /**
   * Returns whether it has moved on since this was last asked. The watchdog asks, from its own
   * thread.
   *
   * @param since how long it has worked since it last had
   */
  boolean hasProgressed(Duration since);
}
