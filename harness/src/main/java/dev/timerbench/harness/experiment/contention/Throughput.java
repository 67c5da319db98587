package dev.timerbench.harness.experiment.contention;

import java.io.Serializable;
import java.util.List;

/** Events per second in each sample of a fork, and the share of its timers that ended by firing. */
public record Throughput(List<Double> eventsPerS, double expiredShare) implements Serializable {
  @Override
  public String toString() {
    return String.format(
        "%.1f M events/s",
        eventsPerS.stream().mapToDouble(rate -> rate).average().orElseThrow() / 1e6);
  }
}
