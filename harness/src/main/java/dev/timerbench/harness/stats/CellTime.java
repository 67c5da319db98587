package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import java.util.Arrays;

/** A cell's time: the one by which its experiment ranks cells. */
public final class CellTime {
  /** The time of each replicate, and the race that it was measured in. */
  final double[] times;

  final int[] races;

  private final Outcome outcome;
  private final String structure;

  private Mean logTime;

  /** Some replicate must have the metric. */
  CellTime(Outcome outcome, Metric metric) {
    this.outcome = outcome;
    structure = outcome.cell().structure();
    times = outcome.means(metric);
    races = outcome.replicatesOf(metric).mapToInt(Replicate::race).toArray();
    logTime = Mean.of(Arrays.stream(times).map(Math::log).toArray());
  }

  /** The same time, standing for a group that its structure is in. */
  CellTime(CellTime member, String group) {
    outcome = member.outcome;
    structure = group;
    times = member.times;
    races = member.races;
    logTime = member.logTime;
  }

  public Outcome outcome() {
    return outcome;
  }

  public Cell cell() {
    return outcome.cell();
  }

  public String structure() {
    return structure;
  }

  public int replicates() {
    return times.length;
  }

  /** Returns its time in nanoseconds. */
  public Estimate time() {
    return logTime.estimate(Mean.CONFIDENCE).exp();
  }

  Mean logTime() {
    return logTime;
  }

  /** The interval keeps the width that the times had as measured, drift and all. */
  void centreOn(double time) {
    logTime = logTime.movedTo(Math.log(time));
  }
}
