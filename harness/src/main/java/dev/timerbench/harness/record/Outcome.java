package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.Precision;

/**
 * What is known of a cell.
 *
 * @param reason why it is not ok, or empty
 * @param replicates one from each fork; none unless it is ok
 * @param seconds the wall time spent on it
 */
public record Outcome(
    Cell cell, Status status, String reason, List<Replicate> replicates, double seconds) {
  public Outcome {
    requireNonNull(cell, "an outcome has no cell");
    requireNonNull(status, "an outcome has no status");
    replicates = List.copyOf(replicates);
    if (status == Status.OK && replicates.isEmpty()) {
      throw new IllegalArgumentException("an outcome is ok, but has no replicates");
    }
  }

  /** Returns the outcome of one fork. */
  public static Outcome of(Cell cell, Replicate replicate, double seconds) {
    return new Outcome(cell, Status.OK, "", List.of(replicate), Precision.round(seconds, 3));
  }

  public static Outcome without(Cell cell, Status status, String reason) {
    return new Outcome(cell, status, reason, List.of(), 0);
  }

  public boolean succeeded() {
    return status == Status.OK;
  }

  /** Returns the replicates in which a metric was sampled. */
  public Stream<Replicate> replicatesOf(Metric metric) {
    return replicates.stream().filter(replicate -> replicate.has(metric));
  }

  /** Returns the mean of a metric's samples in each of those replicates. */
  public double[] means(Metric metric) {
    return replicatesOf(metric)
        .mapToDouble(replicate -> replicate.samplesOf(metric).average().orElseThrow())
        .toArray();
  }

  public DoubleStream samplesOf(Metric metric) {
    return replicates.stream().flatMapToDouble(replicate -> replicate.samplesOf(metric));
  }

  /** Adds a later fork. One that went wrong discredits all the others. */
  public Outcome and(Outcome later) {
    Outcome worse = status.compareTo(later.status) >= 0 ? this : later;
    return new Outcome(
        cell,
        worse.status,
        worse.reason,
        worse.succeeded()
            ? Stream.concat(replicates.stream(), later.replicates.stream()).toList()
            : List.of(),
        Precision.round(seconds + later.seconds, 3));
  }

  /** Adds to the number of each of its races. */
  Outcome withRacesShifted(int offset) {
    return new Outcome(
        cell,
        status,
        reason,
        replicates.stream()
            .map(one -> one.race() == Replicate.NO_RACE
                ? one
                : new Replicate(one.race() + offset, one.samples()))
            .toList(),
        seconds);
  }
}
