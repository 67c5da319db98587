package dev.timerbench.harness.measure;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.SourceFile;
import dev.timerbench.harness.plan.Timing;
import dev.timerbench.harness.play.Player;
import dev.timerbench.harness.results.Cost;
import dev.timerbench.harness.results.Outcome;
import dev.timerbench.harness.results.Status;
import dev.timerbench.workloads.Tape;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Measures cells on one stored tape, each in a JVM of its own. */
public final class CellFork {
  private static final double MOST_COMPILING_SHARE = 0.2;

  /** That takes a JDK with an archive of its own, and a class path with no folders. */
  private static final boolean CAN_ARCHIVE_CLASSES =
      System.getProperty("java.vm.info").contains("sharing")
          && Files.isRegularFile(Path.of(System.getProperty("java.class.path")));

  /**
   * A later fork gets this many budgets, so that one stall cannot discard a cell that was within
   * it.
   */
  private static final long LATER_BUDGETS = 10;

  private final Plan plan;
  private final Path tapeFile;
  private final Path reportFile;
  private final Path classArchive;
  private final long events;

  /** Stores a tape in a scratch folder, in place of any earlier one. */
  public CellFork(Plan plan, Tape tape, Path scratch) throws IOException {
    this.plan = plan;
    this.tapeFile = scratch.resolve("tape");
    this.reportFile = scratch.resolve("report");
    this.classArchive = scratch.resolve("classes.jsa");
    this.events = tape.lap().events() * CellBenchmark.lapsPerCall(tape);
    tape.write(tapeFile);
  }

  /**
   * Runs one fork.
   *
   * @param spec the structure, or {@link Cell#FLOOR}
   * @param withCosts whether to measure the costs besides the mean, too
   */
  public Outcome measure(Cell cell, String spec, boolean withCosts) throws IOException {
    Files.deleteIfExists(reportFile);
    RunResult result;
    try {
      result = Jmh.run(options(cell, spec, withCosts));
    } catch (Jmh.ForkFailure failure) {
      ForkReport report = ForkReport.read(reportFile)
          .filter(found -> found.status() != Status.OK)
          .orElse(ForkReport.of(Status.FAILED, String.valueOf(failure.getMessage())));
      return Outcome.without(cell, report.status(), report.reason());
    }
    ForkReport report = ForkReport.read(reportFile).orElseThrow();
    List<IterationResult> played = result.getAggregatedResult().getIterationResults().stream()
        .limit(report.compilingMillis().size())
        .toList();
    Map<Cost, Double> costs = new EnumMap<>(Cost.class);
    report.costs().forEach((cost, value) -> costs.put(cost, round(value)));
    if (cell.measuresFloor()) {
      // The least of the iterations, since the last one also writes the report.
      double bytes = played.stream()
          .mapToDouble(
              iteration -> requireNonNull(iteration.getSecondaryResults().get("gc.alloc.rate.norm"))
                  .getScore())
          .min()
          .orElseThrow();
      costs.put(Cost.ALLOC_BYTES_PER_EVENT, round(bytes / (double) events));
    }
    return new Outcome(cell, Status.OK, "", List.of(samples(played, report)), costs, 0);
  }

  /**
   * A branch taken for the first time makes the JIT start over; samples that this hit are left out,
   * if others remain.
   */
  private List<Double> samples(List<IterationResult> played, ForkReport report) {
    List<Double> all = new ArrayList<>();
    List<Double> steady = new ArrayList<>();
    for (IterationResult iteration : played) {
      double nanosPerCall = iteration.getPrimaryResult().getScore();
      double millis = nanosPerCall * (double) iteration.getMetadata().getMeasuredOps() / 1e6;
      double sample = round(nanosPerCall / report.eventsPerCall());
      if (report.compilingMillis().get(all.size()) <= MOST_COMPILING_SHARE * millis) {
        steady.add(sample);
      }
      all.add(sample);
    }
    return steady.isEmpty() ? all : steady;
  }

  private ChainedOptionsBuilder options(Cell cell, String spec, boolean withCosts) {
    Timing timing = plan.timing();
    ChainedOptionsBuilder options = Jmh.options(CellBenchmark.class, timing.jvmOptions())
        .jvmArgsPrepend(ownOptions())
        .warmupIterations(1)
        .warmupTime(TimeValue.milliseconds(timing.warmupMs()))
        .measurementIterations(timing.iterations())
        .measurementTime(TimeValue.milliseconds(timing.sampleMs(cell.point().timers())))
        .timeout(TimeValue.days(1))
        .param("spec", spec)
        .param(
            "plugins",
            plan.plugins().stream().map(SourceFile::path).collect(joining(File.pathSeparator)))
        .param("tapeFile", tapeFile.toString())
        .param("reportFile", reportFile.toString())
        .param("timers", String.valueOf(cell.point().timers()))
        .param(
            "budgetNs",
            String.valueOf(
                withCosts
                    ? timing.budgetNs()
                    : Math.min(Integer.MAX_VALUE, LATER_BUDGETS * timing.budgetNs())))
        .param("weigh", String.valueOf(withCosts))
        .param("timeOperations", String.valueOf(withCosts && timing.operations()));
    return cell.measuresFloor() ? options.addProfiler(GCProfiler.class) : options;
  }

  /** Returns the options that the method needs, whatever the profile says. */
  private String[] ownOptions() {
    List<String> options = new ArrayList<>(Player.JVM_OPTIONS);
    // The check's code has stopped running by the warm-up, which need not wait for its compilation.
    options.add("-XX:TieredCompileTaskTimeout=5");
    if (CAN_ARCHIVE_CLASSES) {
      // The first fork archives the classes that it loaded, so that the others start sooner.
      options.add(
          (Files.exists(classArchive) ? "-XX:SharedArchiveFile=" : "-XX:ArchiveClassesAtExit=")
              + classArchive);
    }
    return options.toArray(String[]::new);
  }

  private static double round(double value) {
    return new BigDecimal(value).round(new MathContext(5)).doubleValue();
  }
}
