package dev.timerbench.harness.tables.time;

import dev.timerbench.harness.tables.count.Resets;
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
  @Param(Resets.LIST)
  public String structure;

  @Param("0")
  public int timers;

  private Resets resets;

  @Setup
  public void fill() {
    resets = new Resets(Structures.create(structure, timers + 1, Resets.LONGEST_DELAY), timers);
  }

  @Benchmark
  @OperationsPerInvocation(Resets.PER_SAMPLE)
  public void resets() {
    resets.run();
  }
}
