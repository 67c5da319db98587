package dev.timerbench.harness.experiment.services;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.threads.CellResults;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A study's results, by service, workload and rising rate. */
final class ResultsByRate {
  private final ServicesSettings sweeps;
  private final Map<ServiceCell, CellResults<ServiceCell, Reading>> cells = new LinkedHashMap<>();

  ResultsByRate(Plan plan, ServicesStudy study) {
    sweeps = study.sweeps();
    CellResults.of(study, plan).forEach(cell -> cells.put(cell.cell(), cell));
  }

  Stream<CellResults<ServiceCell, Reading>> cells() {
    return cells.values().stream();
  }

  CellResults<ServiceCell, Reading> at(ServiceCell cell) {
    return requireNonNull(cells.get(cell));
  }

  /** Returns a service's measured cells. */
  Stream<CellResults<ServiceCell, Reading>> of(String service, WorkloadSource load) {
    return sweeps.rates().stream()
        .map(rate -> at(new ServiceCell(service, load.name(), rate)))
        .filter(CellResults::succeeded);
  }

  List<ServiceCell> sustained(String service, WorkloadSource load) {
    return of(service, load).filter(this::isSustained).map(CellResults::cell).toList();
  }

  /** If nothing fired, nothing was late. */
  boolean isSustained(CellResults<ServiceCell, Reading> cell) {
    return Metric.ACHIEVED_PER_S.of(cell) >= ServicesMeter.KEPT_UP * cell.cell().offeredPerS()
        && !(Metric.LATE_P99_NS.of(cell) > sweeps.lateLimitMs() * 1e6);
  }
}
