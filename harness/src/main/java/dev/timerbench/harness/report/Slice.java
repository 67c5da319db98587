package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Estimate;
import dev.timerbench.harness.analysis.Ranking;
import dev.timerbench.harness.analysis.Row;
import dev.timerbench.harness.analysis.Sweep;
import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.plan.Dial;
import dev.timerbench.harness.plan.Entrant;
import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Point;
import dev.timerbench.harness.results.Cost;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The rankings that one chart or table shows: a sweep, or a workload's only point.
 *
 * @param held the values of the axes that do not vary in it
 */
record Slice(Load load, Point held, List<Ranking> grid, Optional<Sweep> sweep) {
  /** Returns a load's slices along every swept axis; none if no point of it was finished. */
  static List<Slice> all(Analysis analysis, Load load) {
    if (analysis.run().plan().sweptAxes(load).isEmpty()) {
      return analysis.rankings(load).stream()
          .map(ranking -> new Slice(load, ranking.point(), List.of(ranking), Optional.empty()))
          .toList();
    }
    return analysis.sweeps(load).stream()
        .map(sweep -> new Slice(load, sweep.held(), sweep.grid(), Optional.of(sweep)))
        .toList();
  }

  /** Returns slices that hold each point once: those along the timers if they are swept. */
  static List<Slice> main(Analysis analysis, Load load) {
    return all(analysis, load).stream()
        .filter(slice -> slice.sweep.stream()
            .allMatch(
                sweep -> sweep.axis().equals(mainAxis(analysis.run().plan().sweptAxes(load)))))
        .toList();
  }

  private static Axis mainAxis(List<Axis> swept) {
    return swept.contains(Dial.TIMERS) ? Dial.TIMERS : swept.get(0);
  }

  String name() {
    return Words.at(load, held);
  }

  boolean hasTimes() {
    return grid.stream().anyMatch(ranking -> !ranking.rows().isEmpty());
  }

  /** Returns a table with a row for each entrant and a column for each point. */
  Table table(List<Entrant> entrants, BiFunction<Ranking, Row, String> figure) {
    Stream<String> columns = grid.stream().map(this::label);
    return new Table(
        Stream.concat(Stream.of(axis().title()), columns).toList(),
        entrants.stream()
            .map(Entrant::label)
            .sorted(Comparator.comparingDouble(this::lastTime))
            .map(name -> Stream.concat(
                    Stream.of(name), grid.stream().map(ranking -> cell(ranking, name, figure)))
                .toList())
            .toList());
  }

  /** Returns the axis that its points are labelled by. */
  Axis axis() {
    return sweep.map(Sweep::axis).orElse(Dial.TIMERS);
  }

  String label(Ranking ranking) {
    return Numbers.on(axis(), ranking.point().get(axis()));
  }

  Stream<Row> rows() {
    return grid.stream().flatMap(ranking -> ranking.rows().stream());
  }

  /** Returns every measured value of a cost. */
  DoubleStream costs(Cost cost) {
    return rows().flatMap(row -> row.cost(cost).stream()).mapToDouble(Estimate::mean);
  }

  private double lastTime(String structure) {
    return grid.get(grid.size() - 1)
        .row(structure)
        .map(row -> row.time().mean())
        .orElse(Double.MAX_VALUE);
  }

  private static String cell(
      Ranking ranking, String structure, BiFunction<Ranking, Row, String> figure) {
    return ranking
        .row(structure)
        .map(row -> figure.apply(ranking, row))
        .orElseGet(() -> ranking.leftOut().stream()
            .filter(outcome -> outcome.cell().structure().equals(structure))
            .findFirst()
            .orElseThrow()
            .status()
            .toString());
  }
}
