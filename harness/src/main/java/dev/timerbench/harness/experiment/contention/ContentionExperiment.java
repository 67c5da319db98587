package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.stats.Analysis;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Structures and shardings against the number of threads and the share of cross-shard stops. */
public final class ContentionExperiment implements Experiment {
  @Override
  public String name() {
    return "contention";
  }

  @Override
  public Optional<Class<? extends Record>> settingsType() {
    return Optional.of(ContentionSettings.class);
  }

  @Override
  public List<Metric> times() {
    return List.of(ContentionMetric.WALL_NS_PER_EVENT);
  }

  @Override
  public List<List<Cell>> races(Plan plan) {
    return List.copyOf(ContentionCase.all(plan.entrants(), ContentionSettings.of(plan)).stream()
        .map(ContentionCase::cell)
        .collect(Collectors.groupingBy(Cell::point, LinkedHashMap::new, Collectors.toList()))
        .values());
  }

  @Override
  public RaceSetup open(Plan plan, Path temp) {
    return new ContentionRaces(plan);
  }

  @Override
  public Page page(Analysis analysis) {
    return new ContentionPage(analysis).page();
  }
}
