package dev.timerbench.harness.experiment.tape.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.Samples;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.DotChart;
import dev.timerbench.harness.report.chart.DotChart.Dot;
import dev.timerbench.harness.report.chart.GridChart;
import dev.timerbench.harness.report.chart.GridChart.Side;
import dev.timerbench.harness.report.chart.GridChart.Tile;
import dev.timerbench.harness.report.chart.LineChart;
import dev.timerbench.harness.report.chart.Mark;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Style;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Sweep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns an analysis into charts. */
record TapeCharts(Analysis analysis, Palette palette) {
  private static final String FLOOR = "harness's floor";
  private static final Scale TIME = Scale.log("Time per event", Numbers::nanos).in("ns");

  Chart time(GridSlice slice) {
    Caption caption = new Caption(
        slice.name() + ": time per event",
        WorkloadText.settings(List.of(slice), analysis)
            + ". Means with 95% intervals; lower is faster."
            + withoutIntervals(slice)
            + leftOut(slice));
    if (slice.sweep().isEmpty()) {
      Stream<CellTime> floor =
          analysis.row(new Cell(Cell.FLOOR, slice.load().name(), slice.held())).stream();
      return new DotChart(
          caption,
          TIME,
          Stream.concat(slice.grid().getFirst().rows().stream(), floor)
              .map(row -> dot(name(row.structure()), style(row.structure()), sample(0, row.time())))
              .toList());
    }
    Sweep sweep = slice.sweep().get();
    List<Series> series = Stream.concat(sweep.curves().stream(), Stream.of(sweep.floor()))
        .map(curve -> new Series(
            name(curve.structure()),
            style(curve.structure()),
            curve.rows().entrySet().stream()
                .map(point -> sample(point.getKey(), point.getValue().time()))
                .toList()))
        .toList();
    List<Mark> marks = sweep.winnerChanges().stream()
        .map(change -> mark(Phrases.overtakes(sweep.axis(), change), change))
        .toList();
    return new LineChart(caption, scale(sweep.axis()), TIME, series, marks);
  }

  static Mark mark(String label, Crossover crossover) {
    return new Mark(
        label,
        crossover.estimate(),
        crossover.low(),
        crossover.high(),
        List.of(crossover.fasterBelow(), crossover.fasterAbove()));
  }

  Chart cost(GridSlice slice, Cost cost) {
    Caption caption = new Caption(
        slice.name() + ": " + cost.title(),
        WorkloadText.settings(List.of(slice), analysis) + "." + caveat(slice, cost)
            + (cost.isOperation()
                ? " Bands are 95% intervals, where there are enough replicates."
                    + belowResolution(slice, cost)
                : ""));
    Scale scale = new Scale(
        cost.title(),
        CostFigures.unit(cost),
        cost != Cost.LATE_MAX_PERCENT,
        value -> CostFigures.format(cost, value),
        List.of());
    List<Series> series = analysis.entrants().stream()
        .map(entrant -> new Series(
            entrant.label(),
            style(entrant.label()),
            slice.grid().stream()
                .flatMap(ranking -> ranking.row(entrant.label()).stream())
                .filter(row -> !CostFigures.isBelowResolution(row, cost))
                .flatMap(row -> CostFigures.estimate(row, cost).stream()
                    .map(value -> sample(row.cell().point().get(slice.axis()), value)))
                .toList()))
        .toList();
    return slice.sweep().isPresent()
        ? new LineChart(caption, scale(slice.axis()), scale, series)
        : new DotChart(
            caption,
            scale,
            series.stream()
                .flatMap(
                    one -> one.samples().stream().map(only -> dot(one.name(), one.style(), only)))
                .sorted(Comparator.comparingDouble(Dot::value))
                .toList());
  }

  /** Returns a grid with a row for each sweep; all run along one axis. */
  Chart map(
      String title,
      String settings,
      String down,
      List<GridSlice> rows,
      Function<GridSlice, String> label) {
    Axis axis = rows.getFirst().axis();
    List<Double> values = analysis.run().plan().axes().getOrDefault(axis, List.of());
    return new GridChart(
        new Caption(
            title,
            settings
                + "The figure is how many times as long the next takes. In a white tile the fastest are equal"
                + " within 5%, or it is undecided (?) and the figure is what could be detected."
                + lateLeaders(rows.stream().flatMap(slice -> slice.grid().stream()))),
        new Side(
            axis.title(), values.stream().map(value -> Numbers.on(axis, value)).toList()),
        new Side(down, rows.stream().map(label).toList()),
        rows.stream()
            .map(row -> values.stream().map(value -> tile(row, value)).toList())
            .toList(),
        palette);
  }

  static String lateLeaders(Stream<Ranking> points) {
    List<String> late = points
        .flatMap(ranking -> ranking.leaders().stream())
        .filter(row -> CostFigures.value(row, Cost.LATE_MAX_TICKS) > 0)
        .map(row -> row.cell().structure())
        .distinct()
        .toList();
    return late.isEmpty() ? "" : " Among the leaders, " + Phrases.list(late) + " fired late.";
  }

  private static Tile tile(GridSlice slice, double value) {
    return slice.grid().stream()
        .filter(ranking -> ranking.point().get(slice.axis()) == value)
        .findFirst()
        .map(ranking -> new Tile(ranking.contenders(), lead(ranking)))
        .orElse(new Tile(List.of(), "no data"));
  }

  private static String lead(Ranking ranking) {
    if (ranking.rows().size() < 2) {
      return ranking.rows().isEmpty() ? "none" : "only";
    }
    double margin = ranking.undecided().stream()
        .mapToDouble(row -> ranking.ratio(row).detectable())
        .max()
        .orElse(Double.NaN);
    return switch (ranking.verdict()) {
      case EQUAL -> "equal";
      case UNDECIDED -> Double.isNaN(margin) ? "?" : "? " + Phrases.margin(margin);
      case FASTER, SLOWER -> Numbers.times(ranking.ratio(ranking.rows().get(1)).value());
    };
  }

  /** A line without a band would else look the most certain of all. */
  private static String withoutIntervals(GridSlice slice) {
    List<CellTime> drawn = slice.rows().toList();
    Map<String, List<String>> places = new LinkedHashMap<>();
    drawn.stream()
        .filter(row -> !row.time().hasInterval())
        .forEach(row -> places
            .computeIfAbsent(row.structure(), structure -> new ArrayList<>())
            .add(Numbers.on(slice.axis(), row.cell().point().get(slice.axis()))));
    if (places.isEmpty()) {
      return "";
    }
    return places.values().stream().mapToInt(List::size).sum() == drawn.size()
        ? " No intervals here: too few replicates."
        : " Too few replicates for an interval: "
            + places.entrySet().stream()
                .map(place -> place.getKey() + " at " + Phrases.list(place.getValue()))
                .collect(joining("; "))
            + ".";
  }

  private static String belowResolution(GridSlice slice, Cost cost) {
    return slice.rows().anyMatch(row -> CostFigures.isBelowResolution(row, cost))
        ? " A time below the resolution has no marker."
        : "";
  }

  /** A chart travels without its page, so it must say why a structure is missing. */
  private static String leftOut(GridSlice slice) {
    List<String> structures = slice.grid().stream()
        .flatMap(ranking -> ranking.leftOut().stream())
        .map(outcome -> outcome.cell().structure() + " (" + outcome.status() + ")")
        .distinct()
        .toList();
    return structures.isEmpty()
        ? ""
        : " Left out where not drawn: " + Phrases.list(structures) + ".";
  }

  private static String caveat(GridSlice slice, Cost cost) {
    if (cost == Cost.BYTES_PER_TIMER) {
      return " A structure's total is good to about 1 kB.";
    }
    OptionalDouble clock = slice.costs(Cost.CLOCK_FLOOR_NS).average();
    return clock.isPresent() && cost.unit() == Cost.Unit.NANOSECONDS
        ? " Reading the clock takes " + Numbers.nanos(clock.getAsDouble())
            + (cost.isOperation() ? ", which is taken off." : ", which is included.")
        : "";
  }

  Scale scale(Axis axis) {
    DoubleFunction<String> format = value -> Numbers.on(axis, value);
    return axis == WorkloadAxis.STOPPED
        ? Scale.linear(axis.title(), format)
        : Scale.log(axis.title(), format)
            .withTicks(analysis.run().plan().axes().getOrDefault(axis, List.of()));
  }

  private static Sample sample(double x, Estimate time) {
    return Samples.at(x, time).orElseThrow();
  }

  private static Dot dot(String name, Style style, Sample sample) {
    return new Dot(name, style, sample.y(), sample.low(), sample.high());
  }

  private static String name(String structure) {
    return structure.equals(Cell.FLOOR) ? FLOOR : structure;
  }

  private Style style(String structure) {
    return structure.equals(Cell.FLOOR) ? Style.REFERENCE : palette.style(structure);
  }
}
