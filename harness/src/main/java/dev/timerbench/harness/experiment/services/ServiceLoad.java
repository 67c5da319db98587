package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import java.util.ArrayList;
import java.util.List;

/** A workload, whose stops are made by the thread that starts its timers or by a second one. */
record ServiceLoad(WorkloadSource workload, boolean secondThread) {
  static List<ServiceLoad> allOf(Plan plan) {
    List<ServiceLoad> loads = new ArrayList<>();
    plan.loads().forEach(workload -> loads.add(new ServiceLoad(workload, false)));
    if (ServicesSettings.of(plan).secondThread()) {
      loads.add(1, new ServiceLoad(plan.loads().getFirst(), true));
    }
    return loads;
  }

  static ServiceLoad of(Plan plan, Cell cell) {
    return allOf(plan).stream()
        .filter(load -> load.name().equals(cell.workload()))
        .findFirst()
        .orElseThrow();
  }

  String name() {
    return workload.name() + (secondThread ? "/second-thread" : "");
  }

  String description() {
    return workload.description() + (secondThread ? ". A second thread makes the stops" : "");
  }
}
