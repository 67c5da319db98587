package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Crossover;
import dev.timerbench.harness.analysis.Estimate;
import dev.timerbench.harness.analysis.Row;
import dev.timerbench.harness.analysis.Sweep;
import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Dial;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.Point;
import dev.timerbench.harness.results.Cost;
import dev.timerbench.harness.results.Csv;
import dev.timerbench.harness.results.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Writes results.csv and crossovers.csv. */
final class CsvFiles {
  private CsvFiles() {}

  static void write(Path folder, Analysis analysis) {
    Plan plan = analysis.run().plan();
    List<Axis> others =
        plan.axes().keySet().stream().filter(axis -> axis != Dial.TIMERS).toList();
    List<Axis> all = Stream.concat(Stream.of(Dial.TIMERS), others.stream()).toList();
    Csv.write(
        folder.resolve("results.csv"),
        header(
            "structure,workload,timers,status,ns_per_event,ns_low,ns_high,reason,forks",
            others,
            Stream.concat(Stream.of("floor_ns"), Arrays.stream(Cost.values()).map(Cost::toString))),
        analysis.outcomes().stream().map(outcome -> result(analysis, outcome, others)));
    Csv.write(
        folder.resolve("crossovers.csv"),
        header(
            "workload,axis,faster_below,faster_above,estimate,low,high",
            all,
            Stream.of("changes_winner")),
        analysis.sweeps().stream().flatMap(sweep -> crossovers(sweep, all)));
  }

  private static List<String> header(String first, List<Axis> axes, Stream<String> last) {
    return Stream.of(Stream.of(first.split(",")), axes.stream().map(Axis::toString), last)
        .flatMap(part -> part)
        .toList();
  }

  private static List<Object> result(Analysis analysis, Outcome outcome, List<Axis> axes) {
    Cell cell = outcome.cell();
    Estimate time = time(analysis, cell);
    List<Object> row = new ArrayList<>(List.of(
        cell.structure(),
        cell.workload(),
        cell.point().timers(),
        outcome.status(),
        Numbers.stored(time.mean()),
        Numbers.stored(time.low()),
        Numbers.stored(time.high()),
        outcome.reason(),
        outcome.forks().size()));
    row.addAll(values(cell.point(), axes));
    row.add(Numbers.stored(
        time(analysis, new Cell(Cell.FLOOR, cell.workload(), cell.point())).mean()));
    for (Cost cost : Cost.values()) {
      row.add(Numbers.stored(outcome.costs().getOrDefault(cost, Double.NaN)));
    }
    return row;
  }

  private static Stream<List<Object>> crossovers(Sweep sweep, List<Axis> axes) {
    List<Crossover> changes = sweep.winnerChanges();
    return sweep.crossovers().stream().map(crossover -> {
      List<Object> row = new ArrayList<>(List.of(
          sweep.load().name(),
          sweep.axis(),
          crossover.fasterBelow(),
          crossover.fasterAbove(),
          Numbers.stored(crossover.estimate()),
          crossover.low(),
          crossover.high()));
      row.addAll(values(sweep.held(), axes));
      row.add(changes.contains(crossover));
      return row;
    });
  }

  private static Estimate time(Analysis analysis, Cell cell) {
    return analysis
        .row(cell)
        .map(Row::time)
        .orElse(new Estimate(Double.NaN, Double.NaN, Double.NaN));
  }

  private static List<Double> values(Point point, List<Axis> axes) {
    return axes.stream()
        .map(axis -> point.values().getOrDefault(axis, Double.NaN))
        .toList();
  }
}
