package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.stats.Analysis;
import java.util.List;
import java.util.stream.Stream;

/** A run's results, by service, workload and rising rate. */
record ResultsByRate(Analysis analysis, ServicesSettings settings) {
  ResultsByRate(Analysis analysis) {
    this(analysis, ServicesSettings.of(analysis.run().plan()));
  }

  List<String> services() {
    return ServiceCells.services(analysis.entrants(), settings);
  }

  List<ServiceLoad> loads() {
    return ServiceLoad.allOf(analysis.run().plan());
  }

  double figure(Cell cell, ServiceMetric metric) {
    return metric.of(analysis.outcome(cell));
  }

  /** Returns a service's measured cells. */
  Stream<Cell> measured(String service, ServiceLoad load) {
    return settings.rates().stream()
        .map(rate -> ServiceCells.at(service, load.name(), rate))
        .filter(analysis::isMeasured);
  }

  boolean isOverloaded(Cell cell) {
    return settings.isOverloaded(analysis.outcome(cell), ServiceCells.rate(cell));
  }

  /** If nothing fired, nothing was late. */
  boolean isSustained(Cell cell) {
    return !isOverloaded(cell)
        && !(figure(cell, ServiceMetric.LATE_P99_NS) > settings.lateLimitMs() * 1e6);
  }
}
