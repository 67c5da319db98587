package dev.timerbench.harness.results;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.plan.Cell;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What is known of a cell.
 *
 * @param reason why it is not ok, or empty
 * @param forks per JVM, the nanoseconds per event of each sample; empty unless it is ok
 * @param costs what was measured besides; a kind of operation that the tape lacks has no entry
 * @param seconds the wall time spent on it
 */
public record Outcome(
    Cell cell,
    Status status,
    String reason,
    List<List<Double>> forks,
    Map<Cost, Double> costs,
    double seconds) {

  public Outcome {
    requireNonNull(cell, "an outcome has no cell");
    requireNonNull(status, "an outcome has no status");
    forks = List.copyOf(forks);
  }

  public static Outcome without(Cell cell, Status status, String reason) {
    return new Outcome(cell, status, reason, List.of(), Map.of(), 0);
  }

  public boolean succeeded() {
    return status == Status.OK;
  }

  public Outcome taking(double seconds) {
    return new Outcome(cell, status, reason, forks, costs, Math.rint(1000 * seconds) / 1000);
  }

  /** Adds a later fork. One that went wrong discredits the earlier ones too. */
  public Outcome and(Outcome later) {
    List<List<Double>> all = Stream.concat(forks.stream(), later.forks.stream()).toList();
    return (later.succeeded() ? new Outcome(cell, status, reason, all, costs, 0) : later)
        .taking(seconds + later.seconds);
  }
}
