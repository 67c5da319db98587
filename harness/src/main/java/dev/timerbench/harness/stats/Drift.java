package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How much slower than usual the machine was in each race. Rivals do not all run in every race, so
 * without this their plain means would disagree with their ratios.
 */
final class Drift {
  private static final int FITTING_STEPS = 20;

  /** Logarithms, by race. */
  private final Map<Integer, Double> slowness = new HashMap<>();

  private Drift() {}

  /** Returns the time of each cell that has one, with the drift taken out. */
  static List<CellTime> timesOf(List<Outcome> outcomes, Metric metric) {
    List<Timed> cells = outcomes.stream()
        .map(outcome -> new Timed(
            outcome,
            outcome.means(metric),
            outcome.replicatesOf(metric).mapToInt(Replicate::race).toArray()))
        .filter(cell -> cell.times.length > 0)
        .toList();
    Drift drift = new Drift();
    for (int step = 0; step < FITTING_STEPS; step++) {
      drift.fit(cells);
    }
    return cells.stream()
        .map(cell -> new CellTime(cell.outcome, metric, drift.logTime(cell)))
        .toList();
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Timed(Outcome outcome, double[] times, int[] races) {}

  /** One step in fitting each time's logarithm as its cell's plus its race's, by least squares. */
  private void fit(List<Timed> cells) {
    Map<Integer, DoubleSummaryStatistics> residuals = new HashMap<>();
    for (Timed cell : cells) {
      double usual = adjustedMean(cell);
      for (int i = 0; i < cell.times.length; i++) {
        residuals
            .computeIfAbsent(cell.races[i], race -> new DoubleSummaryStatistics())
            .accept(Math.log(cell.times[i] / usual));
      }
    }
    // A rival that ran alone cannot tell the machine's slowness from its own.
    residuals.remove(Replicate.NO_RACE);
    residuals.values().removeIf(residual -> residual.getCount() < 2);
    residuals.forEach((race, residual) -> slowness.put(race, residual.getAverage()));
  }

  /** The interval is that of the times as they were measured, drift and all. */
  private Mean logTime(Timed cell) {
    // Runs from before there were races keep the plain means that they published.
    double time =
        cell.races[0] == Replicate.NO_RACE ? StatUtils.mean(cell.times) : adjustedMean(cell);
    return Mean.of(Arrays.stream(cell.times).map(Math::log).toArray()).movedTo(Math.log(time));
  }

  private double adjustedMean(Timed cell) {
    double[] adjusted = new double[cell.times.length];
    Arrays.setAll(
        adjusted, i -> cell.times[i] / Math.exp(slowness.getOrDefault(cell.races[i], 0.0)));
    return StatUtils.geometricMean(adjusted);
  }
}
