package dev.timerbench.harness.report;

import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.stats.Estimate;
import java.util.Optional;

/** Turns estimates into the points of a chart. */
public final class Samples {
  private Samples() {}

  /** Returns nothing for a figure that was not measured. */
  public static Optional<Series.Sample> at(double x, Estimate y) {
    return Optional.of(
            y.hasInterval()
                ? new Series.Sample(x, y.mean(), y.low(), y.high())
                : new Series.Sample(x, y.mean()))
        .filter(sample -> !Double.isNaN(sample.y()));
  }
}
