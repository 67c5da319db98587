package dev.timerbench.harness.cli;

import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.report.Comparison;
import dev.timerbench.harness.report.Terminal;
import java.nio.file.Path;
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
        : OptionalDouble.of(
            Arguments.number("--fail-above", failAbove.replace("%", ""), "a percentage such as 10")
                / 100);
    Run before = RunFile.read(first);
    Run after = RunFile.read(second);
    Comparison comparison = new Comparison(
        Experiments.analyse(before),
        Experiments.analyse(after),
        Experiments.of(before.plan()).caveats(before, after),
        limit);
    Terminal.print(out(), comparison.blocks());
    return comparison.passes() ? 0 : Main.FAILED;
  }
}
