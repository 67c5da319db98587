package dev.timerbench.harness.experiment.paper.time;

import dev.timerbench.harness.experiment.paper.measure.ResetWorkload;
import dev.timerbench.structures.Structures;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one reset of the 1997 Fig. 9. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the setup.
public class ResetBenchmark {
  @Param(ResetWorkload.LIST)
  public String structure;

  @Param("0")
  public int timers;

  private ResetWorkload resets;

  @Setup
  public void fill() {
    resets = new ResetWorkload(
        Structures.create(structure, timers + 1, ResetWorkload.LONGEST_DELAY), timers);
  }

  @Benchmark
  @OperationsPerInvocation(ResetWorkload.PER_SAMPLE)
  public void resets() {
    resets.run();
  }
}
