package dev.timerbench.harness.stats;

import dev.timerbench.harness.record.Outcome;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How much slower than usual the machine was in each race at one point. Rivals do not all run in
 * every race, so without this their plain means would disagree with their ratios.
 */
final class Drift {
  private static final int FITTING_STEPS = 20;

  /** Logarithms, by race. */
  private final Map<Integer, Double> slowness = new HashMap<>();

  /** Fits the logarithm of each time as its rival's plus its race's, by least squares. */
  Drift(List<Outcome> rivals) {
    for (int step = 0; step < FITTING_STEPS; step++) {
      Map<Integer, DoubleSummaryStatistics> residuals = new HashMap<>();
      for (Outcome rival : rivals) {
        double[] times = rival.times();
        double usual = StatUtils.geometricMean(adjusted(rival));
        for (int i = 0; i < rival.races().size(); i++) {
          residuals
              .computeIfAbsent(rival.races().get(i), race -> new DoubleSummaryStatistics())
              .accept(Math.log(times[i] / usual));
        }
      }
      // A rival that ran alone cannot tell the machine's slowness from its own.
      residuals.values().removeIf(residual -> residual.getCount() < 2);
      residuals.forEach((race, residual) -> slowness.put(race, residual.getAverage()));
    }
  }

  /** The interval is that of the times as they were measured, drift and all. */
  CellTime row(Outcome rival) {
    Mean measured = Mean.of(Arrays.stream(rival.times()).map(Math::log).toArray());
    // Runs from before there were races keep the plain means that they published.
    double time = rival.races().isEmpty()
        ? StatUtils.mean(rival.times())
        : StatUtils.geometricMean(adjusted(rival));
    return new CellTime(rival, measured.movedTo(Math.log(time)));
  }

  private double[] adjusted(Outcome rival) {
    double[] times = rival.times();
    for (int i = 0; i < rival.races().size(); i++) {
      times[i] /= Math.exp(slowness.getOrDefault(rival.races().get(i), 0.0));
    }
    return times;
  }
}
