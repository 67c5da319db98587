package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.record.Cost;
import dev.timerbench.harness.record.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * A cell that was measured.
 *
 * @param logTime the logarithm of its nanoseconds per event
 */
public record CellTime(Outcome outcome, Mean logTime) {
  public Cell cell() {
    return outcome.cell();
  }

  public String structure() {
    return cell().structure();
  }

  public int replicates() {
    return outcome.forks().size();
  }

  /** Returns its nanoseconds per event. */
  public Estimate time() {
    return logTime.estimate(Mean.CONFIDENCE).exp();
  }

  /** Returns another cost, if it was measured. Only an operation's can have an interval. */
  public Optional<Estimate> cost(Cost cost) {
    List<Double> replicates = outcome.operations().get(cost);
    return replicates == null
        ? Optional.ofNullable(outcome.costs().get(cost)).map(Estimate::withoutInterval)
        : Optional.of(Mean.of(replicates.stream().mapToDouble(ns -> ns).toArray())
            .estimate(Mean.CONFIDENCE)
            .notBelowZero());
  }

  /** Returns whether an operation is quicker than reading the clock, and cannot be told from 0. */
  public boolean isBelowResolution(Cost cost) {
    double clock = outcome.costs().getOrDefault(Cost.CLOCK_FLOOR_NS, 0.0);
    return cost.isOperation()
        && cost(cost)
            .filter(time -> time.mean() == 0 || (time.low() == 0 && time.mean() < clock))
            .isPresent();
  }

  /** Returns a cost's value; NaN if it was not measured, or is below the resolution. */
  public double value(Cost cost) {
    return isBelowResolution(cost) ? Double.NaN : cost(cost).map(Estimate::mean).orElse(Double.NaN);
  }
}
