package dev.timerbench.harness.threads.services;

import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.PeerService;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.ServicesSweeps;
import dev.timerbench.harness.results.Origin;
import dev.timerbench.harness.threads.Result;
import dev.timerbench.harness.threads.Study;
import dev.timerbench.harness.threads.fork.TrialFork;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Our service on each structure, and the peers, against the offered rate. */
public record ServicesStudy(ServicesSweeps sweeps, List<Result<ServiceCell, Reading>> results)
    implements Study<ServiceCell, Reading> {

  /** Returns a study with no results; refuses a workload that cannot be played in real time. */
  public static ServicesStudy begin(ServicesSweeps sweeps, Plan plan) {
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
    for (Load load : plan.loads()) {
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
  public Path report(Plan plan, Origin origin, Path folder, PrintWriter out) {
    return new ServicesReport(plan, origin, this).write(folder, out);
  }
}
