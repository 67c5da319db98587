package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.record.Digits;
import dev.timerbench.harness.record.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SerializationUtils;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs one race in one fork, and says how that went. */
final class RaceFork {
  /** How JMH reports a fork that {@code -XX:+ExitOnOutOfMemoryError} has ended. */
  private static final String OUT_OF_MEMORY = "exit code 3>";

  /** Collections that take more of a rival's time than this must be of its own garbage alone. */
  private static final double MOST_SHARED_COLLECTING = 0.02;

  /** How a fork ended. */
  enum Ending {
    FINISHED,
    FULL_HEAP,
    /** It was killed or crashed, or a rival hung or exited. */
    CUT_SHORT
  }

  /**
   * What came of a fork.
   *
   * @param cause of an ending other than {@code FINISHED}
   * @param replicates by rival; unless it finished, only of those that had dropped out
   * @param sharedCollections the rivals that paid for collecting each other's garbage
   * @param jvmOptions all that it had, if it lived to say so
   */
  record Result(
      Ending ending,
      String cause,
      Map<String, RivalResult> replicates,
      Set<String> sharedCollections,
      List<String> jvmOptions) {}

  private final Path folder;
  private final List<String> jvmOptions;
  private final TurnTiming timing;

  RaceFork(Path folder, List<String> jvmOptions, TurnTiming timing) {
    this.timing = timing;
    this.folder = folder;
    this.jvmOptions = jvmOptions;
  }

  Result run(Map<String, RivalFactory> rivals, long seed) throws IOException {
    Path requestFile = folder.resolve("request");
    Path reportFile = folder.resolve("report");
    Files.write(
        requestFile, SerializationUtils.serialize(new RaceBenchmark.Request(rivals, timing, seed)));
    Files.deleteIfExists(reportFile);
    try {
      RunResult result = JmhFork.run(JmhFork.options(RaceBenchmark.class, jvmOptions)
          .jvmArgsPrepend(ownOptions())
          .warmupIterations(0)
          .measurementIterations(rivals.size() * timing.mostAttempts())
          .timeout(TimeValue.days(1))
          .param("requestFile", requestFile.toString())
          .param("reportFile", reportFile.toString()));
      return finished(
          ForkReport.read(reportFile),
          result.getAggregatedResult().getIterationResults().stream()
              .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
              .toArray());
    } catch (JmhFork.ForkFailure failure) {
      return cutShort(ForkReport.read(reportFile), String.valueOf(failure.getMessage()));
    }
  }

  private Result finished(ForkReport report, double[] nanos) {
    Map<String, RivalResult> replicates = new HashMap<>();
    Set<String> allocating = new HashSet<>();
    boolean collectionsMatter = false;
    for (var rival : report.rivals().entrySet()) {
      List<ForkReport.Turn> turns = rival.getValue().turns();
      RivalResult replicate = replicate(rival.getValue(), nanos);
      replicates.put(rival.getKey(), replicate);
      if (replicate
              .samples()
              .getOrDefault(TurnMetric.ALLOC_BYTES_PER_EVENT.key(), List.of(0.0))
              .getFirst()
          >= 1) {
        allocating.add(rival.getKey());
        collectionsMatter |= turns.stream()
                .mapToLong(ForkReport.Turn::collectingNanos)
                .sum()
            > MOST_SHARED_COLLECTING
                * turns.stream().mapToDouble(turn -> nanos[turn.iteration()]).sum();
      }
    }
    return new Result(
        Ending.FINISHED,
        "",
        replicates,
        collectionsMatter && allocating.size() > 1 ? allocating : Set.of(),
        options(report));
  }

  private Result cutShort(ForkReport report, String cause) {
    Map<String, RivalResult> replicates = new HashMap<>();
    report.rivals().forEach((name, entry) -> {
      if (entry.status() != Status.OK) {
        replicates.put(name, RivalResult.without(entry.status(), entry.reason()));
      }
    });
    boolean full = cause.contains(OUT_OF_MEMORY);
    return new Result(
        full ? Ending.FULL_HEAP : Ending.CUT_SHORT, cause, replicates, Set.of(), options(report));
  }

  private RivalResult replicate(ForkReport.Entry entry, double[] nanos) {
    if (entry.status() != Status.OK) {
      return RivalResult.without(entry.status(), entry.reason());
    }
    List<ForkReport.Turn> steady =
        entry.turns().stream().filter(turn -> !turn.disturbed()).toList();
    List<ForkReport.Turn> counted = steady.isEmpty() ? entry.turns() : steady;
    Map<String, List<Double>> samples = new TreeMap<>();
    // A count must stay exact, but a time has fewer true digits than a double shows.
    BiConsumer<String, Double> add = (key, value) -> samples
        .computeIfAbsent(key, _ -> new ArrayList<>())
        .add(counted.isEmpty() ? value : Digits.stored(value));
    entry.samples().forEach(add);
    for (ForkReport.Turn turn : counted) {
      add.accept(TurnMetric.NS_PER_EVENT.key(), nanos[turn.iteration()] / (double) turn.events());
      turn.samples().forEach(add);
    }
    if (timing.timesCallingThread()) {
      add.accept(
          TurnMetric.ALLOC_BYTES_PER_EVENT.key(),
          counted.stream().mapToDouble(ForkReport.Turn::allocatedBytes).sum()
              / counted.stream().mapToDouble(ForkReport.Turn::events).sum());
    }
    return new RivalResult(
        Status.OK, "", samples, steady.size() < counted.size(), entry.nanos() / 1e9);
  }

  /** Temporary files have new names each time, and would say where the user keeps them. */
  private static List<String> options(ForkReport report) {
    String temporary =
        Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().toString();
    return report.jvmOptions().stream()
        .map(option -> option.replaceFirst("=" + Pattern.quote(temporary) + ".+", "=(temporary)"))
        .toList();
  }

  /** Returns the options that the method needs, whatever the profile says. */
  private String[] ownOptions() {
    List<String> options = new ArrayList<>();
    if (timing.timesCallingThread()) {
      options.addAll(JitOptions.forThisMachine());
    }
    options.add("-XX:+ExitOnOutOfMemoryError");
    // JMH and some peers use it, and the JVM would warn of that.
    options.add("--sun-misc-unsafe-memory-access=allow");
    if (timing.ownThreads()) {
      // The process's CPU time comes from the C library, less that of JIT threads which must not
      // end.
      options.add("--enable-native-access=ALL-UNNAMED");
      options.add("-XX:-UseDynamicNumberOfCompilerThreads");
    }
    // A thread that a plug-in has started must not keep a finished fork alive.
    options.add("-Djmh.shutdownTimeout=0");
    return options.toArray(String[]::new);
  }
}
