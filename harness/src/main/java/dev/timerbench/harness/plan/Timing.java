package dev.timerbench.harness.plan;

import dev.timerbench.workloads.generated.Bounds;
import java.util.List;

/**
 * How much time a cell gets.
 *
 * @param forks JVMs per cell
 * @param warmupMs the least time played before timing, besides the checked lap
 * @param iterations samples per fork, each a whole number of laps
 * @param iterationMs the least length of a sample
 * @param budgetNs a structure that needs more than this per event is left out of larger sizes
 * @param refineS the most time spent locating crossovers after the grid
 * @param refineForks JVMs per cell while locating them
 * @param operations whether to time each kind of operation, and pauses, in an extra lap
 * @param jvmOptions options for each fork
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
    List<String> jvmOptions) {

  /**
   * A sweep or a cascade that visits every timer may come only once in several laps. The samples
   * last this long for each timer, so that one more or fewer changes their mean by a few percent.
   */
  private static final double MS_PER_TIMER = 0.001;

  public Timing {
    Bounds.check("forks", forks, 1, 100);
    Bounds.check("warmup-ms", warmupMs, 1, 600_000);
    Bounds.check("iterations", iterations, 1, 1000);
    Bounds.check("iteration-ms", iterationMs, 1, 600_000);
    Bounds.check("budget-ns", budgetNs, 1, 1e9);
    Bounds.check("refine-s", refineS, 0, 1e6);
    Bounds.check("refine-forks", refineForks, 1, 100);
    jvmOptions = List.copyOf(jvmOptions);
  }

  /** Returns the least length of a sample with so many timers pending. */
  public long sampleMs(int timers) {
    return Math.max(iterationMs, (long) Math.ceil(MS_PER_TIMER * timers / iterations));
  }
}
