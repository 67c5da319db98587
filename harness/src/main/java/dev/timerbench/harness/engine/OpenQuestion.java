package dev.timerbench.harness.engine;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that a run has left open, with the race that would tell more.
 *
 * @param subject what it is about; the time spent is counted against this
 * @param forks how many times in a row to run the race
 * @param weight its share of the time, against other questions
 */
public record OpenQuestion(Subject subject, List<Cell> rivals, int forks, double weight) {
  /** No question gets more replicates than this, however far it is from an answer. */
  public static final int MOST_REPLICATES = 100;

  /**
   * Some structures at a point of the grid, or along a sweep.
   *
   * @param place the point, or the values that the sweep holds
   * @param structures empty for whichever are open at a point
   */
  public record Subject(String workload, Point place, Set<String> structures) {}

  /** Returns a question for each race in which a time is less precise than the profile wants. */
  static Stream<OpenQuestion> impreciseTimes(Analysis analysis) {
    Plan plan = analysis.run().plan();
    double precision = requireNonNull(plan.timing().precision());
    Predicate<CellTime> isOpen = row -> row.replicates() < MOST_REPLICATES
        && !(row.time().high() <= (1 + precision) * row.time().mean());
    Set<Cell> open = analysis.experiment().times().stream()
        .map(analysis::by)
        .flatMap(times ->
            times.outcomes().stream().flatMap(outcome -> times.row(outcome.cell()).stream()))
        .filter(isOpen)
        .map(CellTime::cell)
        .collect(Collectors.toSet());
    return analysis.experiment().races(plan).stream()
        .map(race -> race.stream()
            .filter(cell -> !cell.measuresFloor() && analysis.row(cell).isPresent())
            .toList())
        .filter(cells -> cells.stream().anyMatch(open::contains))
        .map(cells -> new OpenQuestion(
            new Subject(
                cells.getFirst().workload(),
                cells.getFirst().point(),
                Set.of(cells.getFirst().structure())),
            cells,
            1,
            1));
  }
}
