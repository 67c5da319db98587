package dev.timerbench.harness.record;

import dev.timerbench.harness.config.Metric;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * What one fork measured of one cell.
 *
 * @param race a number that it shares with the rivals that took turns with it, or {@link #NO_RACE}
 * @param samples by the key of their metric
 */
public record Replicate(int race, Map<String, List<Double>> samples) {
  /** Marks a replicate from before there were races. */
  public static final int NO_RACE = 0;

  public Replicate {
    if (samples.values().stream().anyMatch(List::isEmpty)) {
      throw new IllegalArgumentException("a metric has no samples");
    }
  }

  public boolean has(Metric metric) {
    return samples.containsKey(metric.key());
  }

  public DoubleStream samplesOf(Metric metric) {
    return samples.getOrDefault(metric.key(), List.of()).stream().mapToDouble(sample -> sample);
  }
}
