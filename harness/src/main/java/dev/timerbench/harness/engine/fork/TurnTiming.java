package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.config.Timing;
import java.io.Serializable;
import java.time.Duration;

/**
 * How long each rival of a race works.
 *
 * @param warmUp the least time before its first turn
 * @param turns how many it gets, unless they outlast the time asked of them all
 * @param turn the least length of one
 * @param ownThreads whether a rival works on threads that it starts. Each then has a JVM to itself,
 *     and must leave no thread behind
 */
public record TurnTiming(Duration warmUp, int turns, Duration turn, boolean ownThreads)
    implements Serializable {
  /** Returns a profile's timing, for rivals that work on the calling thread. */
  public static TurnTiming of(Timing timing, int timers) {
    return new TurnTiming(
        Duration.ofMillis(timing.warmupMs()),
        timing.iterations(),
        Duration.ofMillis(timing.turnMs(timers)),
        false);
  }

  public static TurnTiming noTurns(boolean ownThreads) {
    return new TurnTiming(Duration.ZERO, 0, Duration.ZERO, ownThreads);
  }

  /** Only then do the JIT, allocation and waits of the calling thread matter. */
  boolean timesCallingThread() {
    return turns > 0 && !ownThreads;
  }

  /** Returns the most turns that one rival may start, those that are disturbed included. */
  int mostAttempts() {
    return 2 * turns + 2;
  }

  long totalNanos() {
    return turns * turn.toNanos();
  }
}
