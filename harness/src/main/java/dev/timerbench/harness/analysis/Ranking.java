package dev.timerbench.harness.analysis;

import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Point;
import dev.timerbench.harness.results.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * The structures on one workload at one point of the grid.
 *
 * @param rows those that were timed, fastest first
 * @param leftOut those that were not, each with its status and reason
 */
public record Ranking(Load load, Point point, List<Row> rows, List<Outcome> leftOut) {
  /** Returns those that no other beats by more than the noise, fastest first. */
  public List<Row> leaders() {
    return rows.stream()
        .filter(row -> rows.stream().noneMatch(rival -> rival.time().beats(row.time())))
        .toList();
  }

  /** Returns how many times slower than the fastest a row is. */
  public double slowdown(Row row) {
    return row.time().mean() / rows.get(0).time().mean();
  }

  public Optional<Row> row(String structure) {
    return rows.stream().filter(row -> row.structure().equals(structure)).findFirst();
  }
}
