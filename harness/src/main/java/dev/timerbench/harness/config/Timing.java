package dev.timerbench.harness.config;

import dev.timerbench.workloads.generated.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much time a cell gets.
 *
 * @param forks replicates of each cell, before any go to open questions
 * @param warmupMs the least time played before timing, besides the first lap
 * @param iterations turns per fork, each a whole number of laps
 * @param iterationMs the least length of a turn
 * @param budgetNs a structure that needs more than this per event is left out of larger sizes
 * @param refineS the most time spent on close leaders and crossovers after the grid
 * @param refineForks replicates at a point that is added to locate a crossover
 * @param operations whether to time each kind of operation, and pauses, in an extra lap
 * @param jvmOptions options for each fork
 * @param precision how closely the leaders' ratio is wanted, as a share either way; formats before
 *     3 have none
 * @param timeS the most time for all but the first replicates, if there is a limit
 */
public record Timing(
    int forks,
    int warmupMs,
    int iterations,
    int iterationMs,
    int budgetNs,
    int refineS,
    int refineForks,
    boolean operations,
    List<String> jvmOptions,
    @Nullable Double precision,
    @Nullable Integer timeS) {
  /** The longest that a limit can be, which stands for none. */
  public static final int UNLIMITED_S = 1_000_000;

  /**
   * A sweep or a cascade that visits every timer may come only once in several laps. The turns last
   * this long for each timer, so that one more or fewer changes their mean by a few percent.
   */
  private static final double MS_PER_TIMER = 0.001;

  public Timing {
    Bounds.check("forks", forks, 1, 100);
    Bounds.check("warmup-ms", warmupMs, 1, 600_000);
    Bounds.check("iterations", iterations, 1, 1000);
    Bounds.check("iteration-ms", iterationMs, 1, 600_000);
    Bounds.check("budget-ns", budgetNs, 1, 1e9);
    Bounds.check("refine-s", refineS, 0, UNLIMITED_S);
    Bounds.check("refine-forks", refineForks, 1, 100);
    if (precision != null) {
      Bounds.check("precision", precision, 0.001, 1);
    }
    if (timeS != null) {
      Bounds.check("time-s", timeS, 1, UNLIMITED_S);
    }
    jvmOptions = List.copyOf(jvmOptions);
  }

  /** Returns this timing with other rules for when to stop, in place of {@code refineS}. */
  public Timing until(@Nullable Double newPrecision, @Nullable Integer newTimeS) {
    return newPrecision == null && newTimeS == null
        ? this
        : new Timing(
            forks,
            warmupMs,
            iterations,
            iterationMs,
            budgetNs,
            UNLIMITED_S,
            refineForks,
            operations,
            jvmOptions,
            newPrecision == null ? precision : newPrecision,
            newTimeS == null ? timeS : newTimeS);
  }

  /** Returns the least length of a turn with so many timers pending. */
  public long turnMs(int timers) {
    return Math.max(iterationMs, (long) Math.ceil(MS_PER_TIMER * timers / iterations));
  }
}
