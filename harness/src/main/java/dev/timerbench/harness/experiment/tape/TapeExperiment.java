package dev.timerbench.harness.experiment.tape;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.experiment.tape.page.TapePage;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.stats.Analysis;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every structure on every workload, at each point of the axes. */
public final class TapeExperiment implements Experiment {
  private static final int FIRST_FORMAT_WITH_RACES = 3;

  /** Returns all the entrants at a point, and the floor. */
  public static List<Cell> race(Plan plan, WorkloadPoint at) {
    return Stream.concat(plan.entrants().stream().map(Entrant::label), Stream.of(Cell.FLOOR))
        .map(at::cell)
        .toList();
  }

  @Override
  public String name() {
    return ExperimentConfig.TAPE.name();
  }

  @Override
  public Optional<Class<? extends Record>> settingsType() {
    return Optional.empty();
  }

  @Override
  public List<List<Cell>> races(Plan plan) {
    return plan.points().stream().map(at -> race(plan, at)).toList();
  }

  @Override
  public RaceSetup open(Plan plan, Path temp) {
    return new TapeRaces(plan, temp);
  }

  @Override
  public Page page(Analysis analysis) {
    return TapePage.of(analysis);
  }

  @Override
  public List<String> caveats(Run first, Run second) {
    int earlier = Math.min(first.originalFormat(), second.originalFormat());
    int later = Math.max(first.originalFormat(), second.originalFormat());
    List<String> caveats = new ArrayList<>();
    if (earlier == 1 && later > 1) {
      caveats.add("One run is from version 0.1.0, whose tapes could lack a rare kind of timer"
          + " and made go-heap revive zombies. A change may come from that.");
    }
    if (earlier < FIRST_FORMAT_WITH_RACES && later >= FIRST_FORMAT_WITH_RACES) {
      caveats.add("Only one run had races, whose code is compiled under other JVM options."
          + " A change may come from that.");
    }
    return caveats;
  }
}
