package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import java.util.Optional;

/**
 * What a service takes from its process, in a run that has one load and one rate.
 *
 * @param time the whole process's CPU per timer
 * @param processShare the share of a core that the whole process takes
 * @param callerShare the same with no service
 */
public record ServiceCost(
    CellTime time,
    double processShare,
    double callerShare,
    double heldBytes,
    double lateP99Ns,
    boolean keepsUp) {

  /** Returns nothing if the service or the caller alone has no figures. */
  public static Optional<ServiceCost> of(Analysis analysis, String service) {
    ResultsByRate results = new ResultsByRate(analysis);
    int rate = results.settings().rates().getFirst();
    String load = results.loads().getFirst().name();
    Cell cell = ServiceCells.at(service, load, rate);
    Cell caller = ServiceCells.at(Cell.FLOOR, load, rate);

    return analysis
        .row(cell)
        .filter(_ -> analysis.isMeasured(caller))
        .map(time -> new ServiceCost(
            time,
            processShare(results, cell),
            processShare(results, caller),
            results.figure(cell, ServiceMetric.HELD_BYTES),
            results.figure(cell, ServiceMetric.LATE_P99_NS),
            !results.isOverloaded(cell)));
  }

  private static double processShare(ResultsByRate results, Cell cell) {
    return results.analysis().time(cell).mean()
        * results.figure(cell, ServiceMetric.ACHIEVED_PER_S)
        / 1e9;
  }
}
