package dev.timerbench.harness.engine.fork;

import java.io.Serializable;
import java.time.Duration;

/**
 * How long each rival of a race works.
 *
 * @param warmUp the least time before its first turn
 * @param turns how many it gets, unless they outlast the time asked of them all
 * @param turn the least length of one
 */
public record TurnTiming(Duration warmUp, int turns, Duration turn) implements Serializable {
  /** Returns the most turns that one rival may start, those that are disturbed included. */
  int mostAttempts() {
    return 2 * turns + 2;
  }

  long totalNanos() {
    return turns * turn.toNanos();
  }
}
