package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One workload along one axis, with the other axes held still: what one line chart shows.
 *
 * @param held the values of the other axes
 * @param grid the rankings at the grid's points that were reached, ascending
 * @param floor the harness's own cost, at the points where it was measured
 * @param crossovers of every pair, by estimate
 */
public record Sweep(
    WorkloadSource load,
    Axis axis,
    Point held,
    List<Ranking> grid,
    List<Curve> curves,
    Curve floor,
    List<WinnerRange> winnerRanges,
    List<Crossover> crossovers) {

  static Sweep of(
      WorkloadSource load,
      Axis axis,
      Point held,
      List<Ranking> grid,
      List<Curve> curves,
      Curve floor) {
    List<Crossover> crossovers = new ArrayList<>();
    for (int i = 0; i < curves.size(); i++) {
      for (Curve rival : curves.subList(i + 1, curves.size())) {
        crossovers.addAll(Crossover.between(curves.get(i), rival, axis));
      }
    }
    crossovers.sort(Comparator.comparingDouble(Crossover::estimate));
    return new Sweep(
        load, axis, held, grid, curves, floor, WinnerRange.along(axis, grid), crossovers);
  }

  /**
   * Returns the sweep in which groups compete, each by its fastest member at each point of the
   * grid. A structure that is in no group is left out.
   */
  public Sweep grouped(Map<String, String> groupOf) {
    List<Ranking> rankings =
        grid.stream().map(ranking -> ranking.grouped(groupOf)).toList();
    List<Curve> groups = groupOf.values().stream()
        .distinct()
        .sorted()
        .map(group ->
            Curve.of(group, axis, rankings.stream().flatMap(ranking -> ranking.rows().stream())))
        .filter(curve -> !curve.rows().isEmpty())
        .toList();
    return of(load, axis, held, rankings, groups, floor);
  }

  /**
   * Returns the crossovers at which one range gives way to the next: at most one for each change.
   */
  public List<Crossover> winnerChanges() {
    return IntStream.range(1, winnerRanges.size())
        .mapToObj(i -> handover(winnerRanges.get(i - 1), winnerRanges.get(i)))
        .flatMap(Optional::stream)
        .toList();
  }

  /**
   * Returns the crossover between two ranges. There is none if the old leaders dropped out, or were
   * never shown faster than the new ones.
   */
  public Optional<Crossover> handover(WinnerRange before, WinnerRange after) {
    return crossovers.stream()
        .filter(crossover -> before.leaders().contains(crossover.fasterBelow())
            && after.leaders().contains(crossover.fasterAbove())
            && crossover.high() > before.from()
            && crossover.low() < after.from())
        .min(Comparator.comparingInt(crossover -> before.leaders().indexOf(crossover.fasterBelow())
            + after.leaders().indexOf(crossover.fasterAbove())));
  }
}
