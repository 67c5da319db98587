package dev.timerbench.harness.cli;

import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.experiment.paper.PaperExperiment;
import dev.timerbench.harness.experiment.paper.PaperSettings;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "tables",
    description = "Reproduces Varghese and Lauck's tables, and judges each claim.",
    footerHeading = "%nExamples:%n",
    footer = {"  timerbench tables", "  timerbench tables --counts-only --out lecture"})
final class TablesCommand extends Subcommand {
  @Option(
      names = "--counts-only",
      description = "Leave out times and memory, so that every run gives the same output.")
  boolean countsOnly;

  @Mixin
  StopOptions stop;

  @Mixin
  RunOptions run;

  /** The folder's name is kept out of standard output, which must repeat exactly. */
  @Override
  public Integer call() {
    return run.complete(this, this::plan, err());
  }

  private Plan plan() {
    return stop.applyTo(
            new Planner(Experiments.PROFILES.load(PaperExperiment.NAME), Catalogs.with(List.of())))
        .plan()
        .with(ExperimentConfig.of(PaperExperiment.NAME, new PaperSettings(countsOnly)));
  }
}
