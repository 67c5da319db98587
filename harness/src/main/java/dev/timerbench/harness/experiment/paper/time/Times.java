package dev.timerbench.harness.experiment.paper.time;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.engine.fork.JmhFork;
import dev.timerbench.harness.engine.fork.JmhFork.ForkFailure;
import dev.timerbench.harness.engine.fork.MachineLock;
import dev.timerbench.harness.experiment.paper.measure.ResetWorkload;
import dev.timerbench.harness.experiment.paper.measure.Routine;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.record.Machine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * Nanoseconds per call on one machine, each the median of its iterations.
 *
 * @param listResets by the number of other timers
 */
public record Times(
    Machine machine,
    Map<Cell, Double> routines,
    Map<Integer, Double> listResets,
    Map<Integer, Double> wheelResets) {
  public static final int SMALL = 64;
  public static final int LARGE = 4096;
  public static final List<String> JVM_OPTIONS =
      List.of("-Xms256m", "-Xmx256m", "-XX:+UseParallelGC");

  /** The resets get a verdict, which one slow JVM must not decide. */
  public static final int RESET_FORKS = 3;

  /** One routine of one scheme at one size. */
  public record Cell(Scheme scheme, Routine routine, int timers) {}

  public static Times take(Consumer<String> progress) throws ForkFailure {
    Map<Cell, Double> routines = new HashMap<>();
    for (Scheme scheme : Scheme.values()) {
      progress.accept("Timing " + scheme.title());
      for (int timers : List.of(SMALL, LARGE)) {
        Collection<IterationResult> iterations =
            fork(options(RoutineBenchmark.class, timers).param("scheme", scheme.name()));
        for (Routine routine : Routine.values()) {
          routines.put(
              new Cell(scheme, routine, timers), median(iterations, one -> perCall(one, routine)));
        }
      }
    }
    progress.accept("Timing the resets of Fig. 9");
    return new Times(
        Machine.current(), routines, resets(ResetWorkload.LIST), resets(ResetWorkload.WHEEL));
  }

  public double of(Scheme scheme, Routine routine, int timers) {
    return requireNonNull(routines.get(new Cell(scheme, routine, timers)));
  }

  private static Map<Integer, Double> resets(String structure) throws ForkFailure {
    Map<Integer, List<IterationResult>> iterations = new HashMap<>();
    for (int round = 0; round < RESET_FORKS; round++) {
      for (int timers : ResetWorkload.SIZES) {
        iterations
            .computeIfAbsent(timers, size -> new ArrayList<>())
            .addAll(fork(options(ResetBenchmark.class, timers).param("structure", structure)));
      }
    }
    Map<Integer, Double> times = new TreeMap<>();
    iterations.forEach((timers, all) ->
        times.put(timers, median(all, one -> one.getPrimaryResult().getScore())));
    return times;
  }

  private static ChainedOptionsBuilder options(Class<?> benchmark, int timers) {
    return JmhFork.options(benchmark, JVM_OPTIONS)
        .param("timers", Integer.toString(timers))
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .warmupIterations(4)
        .warmupTime(TimeValue.milliseconds(100))
        .measurementIterations(7)
        .measurementTime(TimeValue.milliseconds(60));
  }

  private static Collection<IterationResult> fork(ChainedOptionsBuilder options)
      throws ForkFailure {
    return MachineLock.hold(() -> JmhFork.run(options)).getAggregatedResult().getIterationResults();
  }

  private static double perCall(IterationResult iteration, Routine routine) {
    return counter(iteration, routine.name().toLowerCase(Locale.ROOT))
        / counter(iteration, "rounds")
        / RoutineBatches.callsPerRound(routine);
  }

  private static double counter(IterationResult iteration, String name) {
    return requireNonNull(iteration.getSecondaryResults().get(name)).getScore();
  }

  private static double median(
      Collection<IterationResult> iterations, ToDoubleFunction<IterationResult> figure) {
    return new Median().evaluate(iterations.stream().mapToDouble(figure).toArray());
  }
}
