package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Curve;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Sweep;
import java.util.Arrays;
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
record GridSlice(WorkloadSource load, Point held, List<Ranking> grid, Optional<Sweep> sweep) {
  /** Returns a load's slices along every swept axis; none if no point of it was finished. */
  static List<GridSlice> all(Analysis analysis, WorkloadSource load) {
    if (analysis.run().plan().sweptAxes(load).isEmpty()) {
      return analysis.rankings(load).stream()
          .map(ranking -> new GridSlice(load, ranking.point(), List.of(ranking), Optional.empty()))
          .toList();
    }
    return analysis.sweeps(load).stream()
        .map(sweep -> new GridSlice(load, sweep.held(), sweep.grid(), Optional.of(sweep)))
        .toList();
  }

  /** Returns slices that hold each point once: those along the timers if they are swept. */
  static List<GridSlice> main(Analysis analysis, WorkloadSource load) {
    return all(analysis, load).stream()
        .filter(slice -> slice.sweep.stream()
            .allMatch(
                sweep -> sweep.axis().equals(mainAxis(analysis.run().plan().sweptAxes(load)))))
        .toList();
  }

  private static Axis mainAxis(List<Axis> swept) {
    return swept.contains(WorkloadAxis.TIMERS) ? WorkloadAxis.TIMERS : swept.getFirst();
  }

  String name() {
    return Phrases.at(load.name(), held);
  }

  boolean hasTimes() {
    return grid.stream().anyMatch(ranking -> !ranking.rows().isEmpty());
  }

  /** Returns a table with a row for each entrant and a column for each point. */
  Table table(List<Entrant> entrants, BiFunction<Ranking, CellTime, String> figure) {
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
    return sweep.map(Sweep::axis).orElse(WorkloadAxis.TIMERS);
  }

  String label(Ranking ranking) {
    return Numbers.on(axis(), ranking.point().get(axis()));
  }

  Stream<CellTime> rows() {
    return grid.stream().flatMap(ranking -> ranking.rows().stream());
  }

  /** Returns a structure's times, which may be none. */
  Curve curve(String structure) {
    return sweep
        .flatMap(found -> found.curves().stream()
            .filter(curve -> curve.structure().equals(structure))
            .findFirst())
        .orElseGet(() -> Curve.of(structure, axis(), rows()));
  }

  Stream<Cost> measuredCosts() {
    return Arrays.stream(Cost.values()).filter(cost -> costs(cost).findAny().isPresent());
  }

  /** Returns every measured value of a cost. */
  DoubleStream costs(Cost cost) {
    return rows()
        .flatMap(row -> CostFigures.estimate(row, cost).stream())
        .mapToDouble(Estimate::mean);
  }

  private double lastTime(String structure) {
    return grid.getLast().row(structure).map(row -> row.time().mean()).orElse(Double.MAX_VALUE);
  }

  private static String cell(
      Ranking ranking, String structure, BiFunction<Ranking, CellTime, String> figure) {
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
