package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.record.Cost;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.Csv;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes results.csv, ratios.csv and crossovers.csv. */
final class CsvFiles {
  private static final Estimate NONE = Estimate.withoutInterval(Double.NaN);
  private static final List<Cost> OPERATIONS =
      Arrays.stream(Cost.values()).filter(Cost::isOperation).toList();

  private CsvFiles() {}

  static void write(Path folder, Analysis analysis) {
    Plan plan = analysis.run().plan();
    List<Axis> others = plan.axes().keySet().stream()
        .filter(axis -> axis != WorkloadAxis.TIMERS)
        .toList();
    List<Axis> all =
        Stream.concat(Stream.of(WorkloadAxis.TIMERS), others.stream()).toList();
    Csv.write(
        folder.resolve("results.csv"),
        header(
            "structure,workload,timers,status,ns_per_event,ns_low,ns_high,reason,forks",
            others,
            Stream.of(
                    Stream.of("floor_ns"),
                    Arrays.stream(Cost.values()).map(Cost::toString),
                    Stream.of("samples"),
                    OPERATIONS.stream().flatMap(cost -> Stream.of(cost + "_low", cost + "_high")))
                .flatMap(part -> part)),
        analysis.outcomes().stream().map(outcome -> result(analysis, outcome, others)));
    Csv.write(
        folder.resolve("ratios.csv"),
        header(
            "workload,timers,structure,baseline,ratio,low,high,verdict,replicates,detectable",
            others,
            Stream.of()),
        analysis.heats().stream().flatMap(heat -> ratios(analysis, heat, others)));
    Csv.write(
        folder.resolve("crossovers.csv"),
        header(
            "workload,axis,faster_below,faster_above,estimate,low,high",
            all,
            Stream.of("changes_winner", "state", "equal_from", "equal_to")),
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
    Optional<CellTime> timed = analysis.row(cell);
    for (Cost cost : Cost.values()) {
      row.add(Numbers.stored(timed.map(found -> found.value(cost)).orElse(Double.NaN)));
    }
    row.add(outcome.forks().stream().mapToInt(List::size).sum());
    for (Cost cost : OPERATIONS) {
      Estimate operation = timed.flatMap(found -> found.cost(cost)).orElse(NONE);
      row.add(Numbers.stored(operation.low()));
      row.add(Numbers.stored(operation.high()));
    }
    return row;
  }

  /** Of each pair, the one that was entered first is the baseline. */
  private static Stream<List<Object>> ratios(
      Analysis analysis, WorkloadPoint heat, List<Axis> axes) {
    List<CellTime> timed = analysis.entrants().stream()
        .flatMap(entrant -> analysis.row(heat.cell(entrant.label())).stream())
        .toList();
    return IntStream.range(0, timed.size())
        .boxed()
        .flatMap(
            index -> timed.stream().skip(index + 1).map(row -> ratio(row, timed.get(index), axes)));
  }

  private static List<Object> ratio(CellTime timed, CellTime baseline, List<Axis> axes) {
    Ratio ratio = Ratio.of(timed, baseline);
    List<Object> row = new ArrayList<>(List.of(
        timed.cell().workload(),
        timed.cell().point().timers(),
        timed.structure(),
        baseline.structure(),
        Numbers.stored(ratio.value()),
        Numbers.stored(ratio.estimate().low()),
        Numbers.stored(ratio.estimate().high()),
        ratio.verdict(),
        ratio.replicates(),
        Numbers.stored(ratio.detectable())));
    row.addAll(values(timed.cell().point(), axes));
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
      List<Double> equal = crossover.pointsThatAre(Verdict.EQUAL);
      row.add(changes.contains(crossover));
      row.add(crossover.state());
      row.add(equal.isEmpty() ? Double.NaN : equal.get(0));
      row.add(equal.isEmpty() ? Double.NaN : equal.get(equal.size() - 1));
      return row;
    });
  }

  private static Estimate time(Analysis analysis, Cell cell) {
    return analysis.row(cell).map(CellTime::time).orElse(NONE);
  }

  private static List<Double> values(Point point, List<Axis> axes) {
    return axes.stream()
        .map(axis -> point.values().getOrDefault(axis, Double.NaN))
        .toList();
  }
}
