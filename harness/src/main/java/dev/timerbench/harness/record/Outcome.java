package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.timerbench.harness.config.Cell;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What is known of a cell.
 *
 * @param reason why it is not ok, or empty
 * @param forks per replicate, the nanoseconds per event of each turn; empty unless it is ok
 * @param races per replicate, a number that it shares with the rivals that took turns with it;
 *     formats before 3 have none, since each cell ran alone
 * @param costs what was measured besides, in the first fork
 * @param operations each operation's time, in each fork that measured it; formats before 3 have one
 *     value, among the costs
 * @param seconds the wall time spent on it
 */
public record Outcome(
    Cell cell,
    Status status,
    String reason,
    List<List<Double>> forks,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Integer> races,
    Map<Cost, Double> costs,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<Cost, List<Double>> operations,
    double seconds) {
  public Outcome {
    requireNonNull(cell, "an outcome has no cell");
    requireNonNull(status, "an outcome has no status");
    forks = List.copyOf(forks);
    races = requireNonNullElse(races, List.of());
    operations = requireNonNullElse(operations, Map.of());
    if (!races.isEmpty() && races.size() != forks.size()) {
      throw new IllegalArgumentException("an outcome's forks and races differ in number");
    }
  }

  /** Returns the outcome of one fork. */
  public static Outcome of(Cell cell, int race, List<Double> samples, Map<Cost, Double> measured) {
    Map<Cost, Double> costs = new EnumMap<>(Cost.class);
    Map<Cost, List<Double>> operations = new EnumMap<>(Cost.class);
    measured.forEach((cost, value) -> {
      if (cost.isOperation()) {
        operations.put(cost, List.of(value));
      } else {
        costs.put(cost, value);
      }
    });
    return new Outcome(cell, Status.OK, "", List.of(samples), List.of(race), costs, operations, 0);
  }

  public static Outcome without(Cell cell, Status status, String reason) {
    return new Outcome(cell, status, reason, List.of(), List.of(), Map.of(), Map.of(), 0);
  }

  public boolean succeeded() {
    return status == Status.OK;
  }

  /** Returns each replicate's nanoseconds per event. */
  public double[] times() {
    return forks.stream()
        .mapToDouble(turns -> turns.stream().mapToDouble(ns -> ns).average().orElseThrow())
        .toArray();
  }

  public Outcome taking(double seconds) {
    return new Outcome(
        cell, status, reason, forks, races, costs, operations, Math.rint(1000 * seconds) / 1000);
  }

  /** Adds a later fork. One that went wrong discredits the earlier ones too. */
  public Outcome and(Outcome later) {
    if (!later.succeeded()) {
      return later.taking(seconds + later.seconds);
    }
    Map<Cost, List<Double>> all = new EnumMap<>(Cost.class);
    all.putAll(operations);
    later.operations.forEach((cost, values) -> all.merge(cost, values, Outcome::concat));
    return new Outcome(
            cell,
            status,
            reason,
            concat(forks, later.forks),
            concat(races, later.races),
            costs,
            all,
            0)
        .taking(seconds + later.seconds);
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
