package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.experiment.contention.ContentionExperiment;
import dev.timerbench.harness.experiment.paper.PaperExperiment;
import dev.timerbench.harness.experiment.services.ServicesExperiment;
import dev.timerbench.harness.experiment.tape.TapeExperiment;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.InputException;
import java.util.List;

/** The registry of experiments. */
public final class Experiments {
  public static final List<Experiment> ALL = List.of(
      new TapeExperiment(),
      new ContentionExperiment(),
      new ServicesExperiment(),
      new PaperExperiment());

  public static final Profiles PROFILES = new Profiles(ALL);

  private Experiments() {}

  public static Experiment of(Plan plan) {
    String name = plan.experiment().name();
    return ALL.stream()
        .filter(experiment -> experiment.name().equals(name))
        .findFirst()
        .orElseThrow(() ->
            new InputException("the run measures '" + name + "', which needs a newer timerbench"));
  }

  public static Analysis analyse(Run run) {
    return Analysis.of(run, of(run.plan()));
  }
}
