package dev.timerbench.harness.experiment.paper.time;

import dev.timerbench.harness.experiment.paper.measure.Scheme;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times a scheme's stops, starts and ticks apart. They take turns, so that its size holds. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the setup.
public class RoutineBenchmark {
  /** One iteration's nanoseconds in each routine, and the rounds that they cover. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Spent {
    public long start;
    public long stop;
    public long tick;
    public long rounds;

    @Setup(Level.Iteration)
    public void clear() {
      start = 0;
      stop = 0;
      tick = 0;
      rounds = 0;
    }
  }

  @Param("SORTED")
  public Scheme scheme;

  @Param("64")
  public int timers;

  private RoutineBatches rounds;

  @Setup
  public void fill() {
    // A large list plays too few rounds for the JIT to compile its cheap routines.
    RoutineBatches small = new RoutineBatches(scheme, Times.SMALL);
    Spent ignored = new Spent();
    for (int round = 0; round < 10_000; round++) {
      small.play(ignored);
    }
    rounds = new RoutineBatches(scheme, timers);
  }

  @Benchmark
  public void round(Spent spent) {
    rounds.play(spent);
  }
}
