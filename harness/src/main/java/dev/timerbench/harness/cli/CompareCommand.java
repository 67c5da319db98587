package dev.timerbench.harness.cli;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Change;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.results.Run;
import dev.timerbench.harness.results.RunFile;
import dev.timerbench.workloads.InputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Shows what changed between two runs by more than the noise.",
    footerHeading = "%nExample:%n",
    footer = "  timerbench compare results/before results/after --fail-above 10")
final class CompareCommand implements Callable<Integer> {
  @CommandLine.Spec
  CommandSpec command;

  @Parameters(index = "0", paramLabel = "A", description = "The earlier run's folder.")
  Path first;

  @Parameters(index = "1", paramLabel = "B", description = "The later run's folder.")
  Path second;

  @Option(
      names = "--fail-above",
      paramLabel = "PERCENT",
      description =
          "Exit with 1 if a cell is slower in B by more than this and the noise, or has lost its time.")
  @Nullable
  String failAbove;

  @Override
  public Integer call() {
    OptionalDouble limit = failAbove == null
        ? OptionalDouble.empty()
        : OptionalDouble.of(Arguments.number("--fail-above", failAbove.replace("%", "")));
    Analysis before = Analysis.of(RunFile.in(first).run());
    Analysis after = Analysis.of(RunFile.in(second).run());
    List<Change> changes = Change.between(before, after);
    if (changes.isEmpty()) {
      throw new InputException(first + " and " + second
          + " have no cell in common; a cell is a structure and a workload at one value of each axis, and their axes are "
          + before.run().plan().axes().keySet() + " and "
          + after.run().plan().axes().keySet());
    }
    PrintWriter out = command.commandLine().getOut();
    describe(out, "A", before);
    describe(out, "B", after);
    if ((before.run().format() == Run.FIRST_FORMAT) != (after.run().format() == Run.FIRST_FORMAT)) {
      out.println("One run is from version 0.1.0, whose tapes could lack a rare kind of timer"
          + " and made go-heap revive zombies. A change may come from that.");
    }
    print(out, changes);
    if (limit.isEmpty()) {
      return 0;
    }
    long worse = changes.stream()
        .filter(change -> change.isWorseThan(limit.getAsDouble()))
        .count();
    long dropped =
        after.missing().stream().filter(cell -> before.row(cell).isPresent()).count();
    out.println(worse + " of them got worse by more than " + Numbers.number(limit.getAsDouble())
        + "%" + (dropped > 0 ? ", and B stopped before " + dropped + " cells that A timed." : "."));
    return worse + dropped > 0 ? Main.FAILED : 0;
  }

  private static void describe(PrintWriter out, String name, Analysis analysis) {
    analysis.run().origins().stream()
        .map(origin -> name + ": " + origin.machine() + "; build " + origin.build())
        .distinct()
        .forEach(out::println);
  }

  private static void print(PrintWriter out, List<Change> changes) {
    List<Change> real = changes.stream().filter(Change::isReal).toList();
    out.println();
    if (!real.isEmpty()) {
      new Table(
              List.of("structure", "workload", "at", "A", "B", "change"),
              real.stream().map(CompareCommand::cells).toList())
          .print(out);
      out.println();
    }
    double[] ratios = changes.stream()
        .filter(Change::isTimedInBoth)
        .mapToDouble(Change::ratio)
        .toArray();
    if (ratios.length > 0) {
      out.println("B takes " + Numbers.times(StatUtils.geometricMean(ratios))
          + " as long as A, as a geometric mean.");
    }
    out.println(
        real.size() + " of " + changes.size() + " cells in common changed by more than the noise.");
  }

  private static List<String> cells(Change change) {
    return List.of(
        change.cell().structure(),
        change.cell().workload(),
        change.cell().point().toString(),
        change
            .timeBefore()
            .map(time -> Numbers.nanos(time.mean()))
            .orElse(change.before().status().toString()),
        change
            .timeAfter()
            .map(time -> Numbers.nanos(time.mean()))
            .orElse(change.after().status().toString()),
        change.isTimedInBoth() ? String.format("%+.0f%%", 100 * (change.ratio() - 1)) : "");
  }
}
