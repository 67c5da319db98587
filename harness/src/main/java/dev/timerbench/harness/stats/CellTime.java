package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import java.util.List;

/**
 * A cell that was timed.
 *
 * @param metric the time by which its experiment ranks cells
 * @param logTime the logarithm of that time
 */
public record CellTime(Outcome outcome, Metric metric, Mean logTime) {
  public Cell cell() {
    return outcome.cell();
  }

  public String structure() {
    return cell().structure();
  }

  public int replicates() {
    return (int) outcome.replicatesOf(metric).count();
  }

  /** Returns its time in nanoseconds. */
  public Estimate time() {
    return logTime.estimate(Mean.CONFIDENCE).exp();
  }

  /** Returns the time of each replicate. */
  double[] times() {
    return outcome.means(metric);
  }

  /** Returns the race of each replicate. */
  List<Integer> races() {
    return outcome.replicatesOf(metric).map(Replicate::race).toList();
  }
}
