package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.stats.Analysis;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Our service on each structure, and the peers, against the offered rate. */
public final class ServicesExperiment implements Experiment {
  @Override
  public String name() {
    return "services";
  }

  @Override
  public Optional<Class<? extends Record>> settingsType() {
    return Optional.of(ServicesSettings.class);
  }

  @Override
  public List<Metric> times() {
    return List.of(ServiceMetric.CPU_NS_PER_TIMER);
  }

  @Override
  public List<List<Cell>> races(Plan plan) {
    ServicesSettings settings = ServicesSettings.of(plan);
    List<String> services = ServiceCells.services(plan.entrants(), settings);
    List<List<Cell>> races = new ArrayList<>();
    for (ServiceLoad load : ServiceLoad.allOf(plan)) {
      for (int rate : settings.rates()) {
        races.add(Stream.concat(services.stream(), Stream.of(Cell.FLOOR))
            .map(service -> ServiceCells.at(service, load.name(), rate))
            .toList());
      }
    }
    if (settings.idleTimers() > 0) {
      races.add(services.stream().map(ServiceCells::idle).toList());
    }
    return races;
  }

  /** Whether a rate is tried depends on how the lower ones went. */
  @Override
  public boolean racesInOrder() {
    return true;
  }

  @Override
  public void check(Plan plan) {
    for (WorkloadSource load : plan.loads()) {
      if (load instanceof WorkloadSource.Generated workload) {
        RatedSchedules.ratePerTimer(workload, plan.seed());
      }
    }
  }

  @Override
  public RaceSetup open(Plan plan, Path temp) {
    return new ServicesRaces(plan, temp.resolve("schedule"));
  }

  @Override
  public Page page(Analysis analysis) {
    return new ServicesPage(new ResultsByRate(analysis)).page();
  }
}
