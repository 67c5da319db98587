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

  /** Returns the time of each cell that has one above 0, with the drift taken out. */
  static List<CellTime> timesOf(List<Outcome> outcomes, Metric metric) {
    List<CellTime> cells = outcomes.stream()
        .filter(outcome -> StatUtils.min(outcome.means(metric)) > 0)
        .map(outcome -> new CellTime(outcome, metric))
        .toList();
    Drift drift = new Drift();
    for (int step = 0; step < FITTING_STEPS; step++) {
      drift.fit(cells);
    }
    // Runs from before there were races keep the plain means that they published.
    cells.forEach(cell -> cell.centreOn(
        cell.races[0] == Replicate.NO_RACE
            ? StatUtils.mean(cell.times)
            : drift.adjustedMean(cell)));
    return cells;
  }

  /** One step in fitting each time's logarithm as its cell's plus its race's, by least squares. */
  private void fit(List<CellTime> cells) {
    Map<Integer, DoubleSummaryStatistics> residuals = new HashMap<>();
    for (CellTime cell : cells) {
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

  private double adjustedMean(CellTime cell) {
    double[] adjusted = new double[cell.times.length];
    Arrays.setAll(
        adjusted, i -> cell.times[i] / Math.exp(slowness.getOrDefault(cell.races[i], 0.0)));
    return StatUtils.geometricMean(adjusted);
  }
}
