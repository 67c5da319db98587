package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.PeerService;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.threads.Result;
import dev.timerbench.harness.threads.Study;
import dev.timerbench.harness.threads.fork.TrialFork;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Our service on each structure, and the peers, against the offered rate. */
public record ServicesStudy(ServicesSettings sweeps, List<Result<ServiceCell, Reading>> results)
    implements Study<ServiceCell, Reading> {

  /** Returns a study with no results; refuses a workload that cannot be played in real time. */
  public static ServicesStudy begin(ServicesSettings sweeps, Plan plan) {
    plan.loads().forEach(load -> new RatedTapes(load, plan.seed()));
    return new ServicesStudy(sweeps, List.of());
  }

  /** Returns the services' names, ours first. */
  List<String> services(Plan plan) {
    return Stream.concat(
            plan.entrants().stream().map(entrant -> ServiceCell.OWN + entrant.label()),
            sweeps.peers().stream().map(PeerService::toString))
        .toList();
  }

  @Override
  public List<ServiceCell> forks(Plan plan) {
    List<String> services = services(plan);
    List<ServiceCell> forks = new ArrayList<>();
    for (WorkloadSource load : plan.loads()) {
      for (int rate : sweeps.rates()) {
        ServiceCell floor = new ServiceCell(ServiceCell.FLOOR, load.name(), rate);
        for (int fork = 0; fork < plan.timing().forks(); fork++) {
          services.forEach(service -> forks.add(floor.of(service)));
        }
        forks.add(floor);
      }
    }
    if (sweeps.idleTimers() > 0) {
      services.forEach(service -> forks.add(ServiceCell.idle(service)));
    }
    return forks;
  }

  @Override
  public Meter<ServiceCell, Reading> meter(Plan plan, TrialFork fork) {
    return new ServicesMeter(plan, sweeps, fork);
  }

  @Override
  public ServicesStudy withResults(List<Result<ServiceCell, Reading>> results) {
    return new ServicesStudy(sweeps, results);
  }

  @Override
  public Path report(Plan plan, RunOrigin origin, Path folder, PrintWriter out) {
    return new ServicesReport(plan, origin, this).write(folder, out);
  }
}
