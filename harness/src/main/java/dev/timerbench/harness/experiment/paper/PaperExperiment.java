package dev.timerbench.harness.experiment.paper;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.claim.ClaimVerdict;
import dev.timerbench.harness.experiment.paper.claim.Findings;
import dev.timerbench.harness.experiment.paper.claim.PaperResults;
import dev.timerbench.harness.experiment.paper.page.PaperPage;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.stats.Analysis;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The counts, times and memory behind Varghese and Lauck's tables. */
public final class PaperExperiment implements Experiment {
  public static final String NAME = "tables";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Optional<Class<? extends Record>> settingsType() {
    return Optional.of(PaperSettings.class);
  }

  /**
   * The claims are about growth, so the sizes of one timed scheme race each other. All the counts
   * share a JVM, and so do all the measurements of memory.
   */
  @Override
  public List<List<Cell>> races(Plan plan) {
    return List.copyOf(PaperSettings.of(plan)
        .cases()
        .collect(Collectors.groupingBy(
            one -> one.study().isTimed()
                ? List.of(one.study(), one.scheme())
                : one.study().isCounted(),
            LinkedHashMap::new,
            Collectors.mapping(PaperCase::cell, Collectors.toList())))
        .values());
  }

  @Override
  public List<Metric> times() {
    return List.of(
        TurnMetric.NS_PER_EVENT, Routine.START.time(), Routine.STOP.time(), Routine.TICK.time());
  }

  @Override
  public RaceSetup open(Plan plan, Path temp) {
    return new PaperRaces(plan);
  }

  @Override
  public Page page(Analysis analysis) {
    return PaperPage.of(
        new PaperResults(analysis), PaperSettings.of(analysis.run().plan()).countsOnly());
  }

  /** Times and memory depend on the machine, so only a count can fail. */
  @Override
  public boolean failsCheck(Analysis analysis) {
    return Findings.counted(new PaperResults(analysis)).stream()
        .anyMatch(finding -> finding.verdict() == ClaimVerdict.DIFFERS);
  }
}
