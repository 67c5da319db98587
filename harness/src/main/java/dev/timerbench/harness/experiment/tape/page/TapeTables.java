package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.record.Digits;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes results.csv, ratios.csv and crossovers.csv. */
final class TapeTables {

  private static final List<Cost> OPERATIONS =
      Arrays.stream(Cost.values()).filter(Cost::isOperation).toList();

  private TapeTables() {}

  static List<Csv> of(Analysis analysis) {
    Plan plan = analysis.run().plan();
    List<Axis> others = plan.axes().keySet().stream()
        .filter(axis -> axis != WorkloadAxis.TIMERS)
        .toList();
    List<Axis> all =
        Stream.concat(Stream.of(WorkloadAxis.TIMERS), others.stream()).toList();
    Csv results = new Csv(
        "results.csv",
        header(
            "structure,workload,timers,status,ns_per_event,ns_low,ns_high,reason,forks",
            others,
            Stream.of(
                    Stream.of("floor_ns"),
                    Arrays.stream(Cost.values()).map(Cost::key),
                    Stream.of("samples"),
                    OPERATIONS.stream()
                        .flatMap(cost -> Stream.of(cost.key() + "_low", cost.key() + "_high")))
                .flatMap(part -> part)),
        analysis.outcomes().stream()
            .map(outcome -> result(analysis, outcome, others))
            .toList());
    Csv ratios = new Csv(
        "ratios.csv",
        header(
            "workload,timers,structure,baseline,ratio,low,high,verdict,replicates,detectable",
            others,
            Stream.of()),
        analysis.points().stream()
            .flatMap(place -> ratios(analysis, place, others))
            .toList());
    Csv crossovers = new Csv(
        "crossovers.csv",
        header(
            "workload,axis,faster_below,faster_above,estimate,low,high",
            all,
            Stream.of("changes_winner", "state", "equal_from", "equal_to")),
        analysis.sweeps().stream().flatMap(sweep -> crossovers(sweep, all)).toList());
    return List.of(results, ratios, crossovers);
  }

  private static List<String> header(String first, List<Axis> axes, Stream<String> last) {
    return Stream.of(Stream.of(first.split(",")), axes.stream().map(Axis::toString), last)
        .flatMap(part -> part)
        .toList();
  }

  private static List<Object> result(Analysis analysis, Outcome outcome, List<Axis> axes) {
    Cell cell = outcome.cell();
    Estimate time = analysis.time(cell);
    List<Object> row = new ArrayList<>(List.of(
        cell.structure(),
        cell.workload(),
        cell.point().timers(),
        outcome.status(),
        Digits.stored(time.mean()),
        Digits.stored(time.low()),
        Digits.stored(time.high()),
        outcome.reason(),
        outcome.replicates().size()));
    row.addAll(values(cell.point(), axes));
    row.add(Digits.stored(
        analysis.time(new Cell(Cell.FLOOR, cell.workload(), cell.point())).mean()));
    Optional<CellTime> timed = analysis.row(cell);
    for (Cost cost : Cost.values()) {
      row.add(Digits.stored(timed.map(found -> CostFigures.value(found, cost)).orElse(Double.NaN)));
    }
    row.add(outcome.samplesOf(TurnMetric.NS_PER_EVENT).count());
    for (Cost cost : OPERATIONS) {
      Estimate operation =
          timed.flatMap(found -> CostFigures.estimate(found, cost)).orElse(Estimate.NONE);
      row.add(Digits.stored(operation.low()));
      row.add(Digits.stored(operation.high()));
    }
    return row;
  }

  /** Of each pair, the one that was entered first is the baseline. */
  private static Stream<List<Object>> ratios(
      Analysis analysis, WorkloadPoint place, List<Axis> axes) {
    List<CellTime> timed = analysis.entrants().stream()
        .flatMap(entrant -> analysis.row(place.cell(entrant.label())).stream())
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
        Digits.stored(ratio.value()),
        Digits.stored(ratio.estimate().low()),
        Digits.stored(ratio.estimate().high()),
        ratio.verdict(),
        ratio.replicates(),
        Digits.stored(ratio.detectable())));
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
          Digits.stored(crossover.estimate()),
          crossover.low(),
          crossover.high()));
      row.addAll(values(sweep.held(), axes));
      List<Double> equal = crossover.pointsThatAre(Verdict.EQUAL);
      row.add(changes.contains(crossover));
      row.add(crossover.state());
      row.add(equal.isEmpty() ? Double.NaN : equal.getFirst());
      row.add(equal.isEmpty() ? Double.NaN : equal.getLast());
      return row;
    });
  }

  private static List<Double> values(Point point, List<Axis> axes) {
    return axes.stream()
        .map(axis -> point.values().getOrDefault(axis, Double.NaN))
        .toList();
  }
}
