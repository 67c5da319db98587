package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ratio;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  /** Returns each peer, and then the service of ours that would replace it. */
  List<Pair> replacements() {
    List<OwnInterface> measured = settings.interfaces();
    List<Pair> pairs = new ArrayList<>();
    for (Entrant entrant : analysis.entrants()) {
      for (PeerService peer : settings.peers()) {
        OwnInterface own =
            measured.contains(peer.replacement()) ? peer.replacement() : measured.getFirst();
        pairs.add(new Pair(peer.toString(), own.on(entrant.label())));
      }
    }
    return pairs;
  }

  /** Returns the second's CPU over the first's. */
  Optional<Ratio> ratio(Pair pair, ServiceLoad load, int rate) {
    return cpu(pair.second(), load, rate)
        .flatMap(time -> cpu(pair.first(), load, rate).map(baseline -> Ratio.of(time, baseline)));
  }

  /** An overloaded service leaves some of its work for after the span, so it has no time. */
  Optional<CellTime> cpu(String service, ServiceLoad load, int rate) {
    return analysis
        .row(ServiceCells.at(service, load.name(), rate))
        .filter(row -> !isOverloaded(row.cell()));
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
