package dev.timerbench.harness.cli;

import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.report.Comparison;
import dev.timerbench.harness.report.page.Terminal;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellChange;
import dev.timerbench.harness.stats.RegressionGate;
import dev.timerbench.workloads.InputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Shows how each cell changed between two runs, with intervals.",
    footerHeading = "%nExample:%n",
    footer = "  timerbench compare results/before results/after --fail-above 10")
final class CompareCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "A", description = "The earlier run's folder.")
  Path first;

  @Parameters(index = "1", paramLabel = "B", description = "The later run's folder.")
  Path second;

  @Option(
      names = "--fail-above",
      paramLabel = "PERCENT",
      description =
          "Exit with 1 if B is slower by more than this, has lost a time, or is too coarse to tell.")
  @Nullable
  String failAbove;

  @Override
  public Integer call() {
    OptionalDouble limit = failAbove == null
        ? OptionalDouble.empty()
        : OptionalDouble.of(Arguments.number(
            "--fail-above", failAbove.replace("%", ""), "a percentage such as 10"));
    Analysis before = Experiments.analyse(RunFile.read(first));
    Analysis after = Experiments.analyse(RunFile.read(second));
    List<CellChange> changes = CellChange.between(before, after);
    if (changes.isEmpty()) {
      throw new InputException(
          first + " and " + second
              + " have no cell in common: the same structure on the same workload, at the same value of each axis");
    }
    PrintWriter out = out();
    List<String> caveats = Experiments.of(before.run().plan()).caveats(before.run(), after.run());
    Terminal.print(out, Comparison.of(before, after, changes, caveats));
    if (limit.isEmpty()) {
      return 0;
    }
    if (changes.stream().allMatch(change -> change.ratio().isEmpty())) {
      out.println("Failed: no cell has a time in both runs.");
      return Main.FAILED;
    }
    double share = limit.getAsDouble() / 100;
    RegressionGate gate = RegressionGate.of(
        changes,
        after.missing().stream().filter(cell -> before.row(cell).isPresent()).toList(),
        share);
    Terminal.print(out, Comparison.of(gate, share));
    return gate.passes() ? 0 : Main.FAILED;
  }
}
