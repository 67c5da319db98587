package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.report.Report;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Redraws a run's report from its saved results, or joins the shards of one run.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  timerbench report results/reference/standard --structures binary-heap,linux-wheel --out two",
      "  timerbench report results/reference/quick --paper",
      "  timerbench report part-1 part-2 --out joined"
    })
final class ReportCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "A run's folder, or those of its shards.")
  List<Path> folders;

  @Option(
      names = "--structures",
      paramLabel = "SPEC,...",
      description = "Show only these, in a new folder; its run.json keeps them all.")
  List<String> structures = new ArrayList<>();

  @Option(
      names = "--paper",
      description =
          "Also write paper/: figures without captions as PDF and SVG, and tables as LaTeX and Markdown.")
  boolean paper;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "A new or empty folder. By default a whole run is redrawn in place; joined shards and some --structures go under results/.")
  @Nullable
  Path out;

  @Override
  public Integer call() {
    Run run = Run.join(folders.stream().map(RunFile::read).toList());
    if (!structures.isEmpty() && run.plan().entrants().isEmpty()) {
      throw new InputException("--structures does not apply to this run");
    }
    List<Entrant> shown = Arguments.specs(structures).stream()
        .map(spec -> Entrant.find(run.plan().entrants(), spec))
        .toList();
    Analysis analysis =
        Experiments.analyse(run).only(entrant -> shown.isEmpty() || shown.contains(entrant));
    Path folder = folders.getFirst();
    if (out != null || folders.size() > 1 || !shown.isEmpty()) {
      folder = Folders.create(out, run.plan().profile());
      RunFile.write(folder, run);
    }
    Report report = Runs.report(analysis);
    report.print(out());
    Runs.write(report, folder, out());
    if (paper) {
      out().println("For a paper: " + report.writeForPaper(folder));
    }
    return 0;
  }
}
