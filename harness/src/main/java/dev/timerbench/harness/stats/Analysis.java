package dev.timerbench.harness.stats;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.ExperimentType;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A run's times by one metric, for all its structures or for some. The rankings and sweeps follow
 * the plan's workloads and axes, so they are for runs on tapes.
 */
public final class Analysis {
  private final Run run;
  private final ExperimentType experiment;
  private final Metric metric;
  private final List<Entrant> entrants;
  private final Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
  private final Map<Cell, CellTime> rows = new LinkedHashMap<>();
  private final Map<WorkloadSource, List<Sweep>> sweepsByLoad = new HashMap<>();

  private Analysis(
      Run run,
      ExperimentType experiment,
      Metric metric,
      List<Entrant> entrants,
      Collection<CellTime> times) {
    this.run = run;
    this.experiment = experiment;
    this.metric = metric;
    this.entrants = entrants;
    run.outcomes().forEach(outcome -> outcomes.put(outcome.cell(), outcome));
    times.forEach(time -> rows.put(time.cell(), time));
  }

  public static Analysis of(Run run, ExperimentType experiment) {
    return new Analysis(
        run,
        experiment,
        experiment.times().getFirst(),
        run.plan().entrants(),
        Drift.timesOf(run.outcomes(), experiment.times().getFirst()));
  }

  /** Returns the same run, with its cells timed by another metric. */
  public Analysis by(Metric time) {
    return time.equals(metric)
        ? this
        : new Analysis(run, experiment, time, entrants, Drift.timesOf(run.outcomes(), time));
  }

  /** Returns the view in which only some entrants compete. Their intervals stay the same. */
  public Analysis only(Predicate<Entrant> kept) {
    return new Analysis(
        run, experiment, metric, entrants.stream().filter(kept).toList(), rows.values());
  }

  public Run run() {
    return run;
  }

  public ExperimentType experiment() {
    return experiment;
  }

  public Metric metric() {
    return metric;
  }

  public List<Entrant> entrants() {
    return entrants;
  }

  /** Returns what is known of the cells in view, in the order measured. */
  public List<Outcome> outcomes() {
    Predicate<Cell> inView = inView();
    return outcomes.values().stream()
        .filter(outcome -> inView.test(outcome.cell()))
        .toList();
  }

  /** Returns nothing for a cell that the run has not reached. */
  public Optional<Outcome> outcome(Cell cell) {
    return Optional.ofNullable(outcomes.get(cell));
  }

  /** Returns a cell's time, if it has one; this also answers for {@link Cell#FLOOR}. */
  public Optional<CellTime> row(Cell cell) {
    return Optional.ofNullable(rows.get(cell));
  }

  /** Returns a cell's time in nanoseconds, or {@link Estimate#NONE}. */
  public Estimate time(Cell cell) {
    return row(cell).map(CellTime::time).orElse(Estimate.NONE);
  }

  /** Returns whether a cell has figures, of any kind. */
  public boolean isMeasured(Cell cell) {
    return outcome(cell).filter(Outcome::succeeded).isPresent();
  }

  /** Returns whether a cell was tried and has no time. */
  public boolean isLeftOut(Cell cell) {
    return outcomes.containsKey(cell) && !rows.containsKey(cell);
  }

  public List<Outcome> failed() {
    return outcomes().stream()
        .filter(outcome -> outcome.status() == Status.FAILED)
        .toList();
  }

  /** Returns the planned cells that a kill or a missing shard left unmeasured. */
  public List<Cell> missing() {
    return experiment.races(run.plan()).stream()
        .flatMap(List::stream)
        .filter(inView())
        .filter(cell -> !outcomes.containsKey(cell))
        .toList();
  }

  private Predicate<Cell> inView() {
    Set<String> hidden = run.plan().entrants().stream()
        .filter(entrant -> !entrants.contains(entrant))
        .map(Entrant::label)
        .collect(Collectors.toSet());
    return cell -> !cell.measuresFloor() && !hidden.contains(cell.structure());
  }

  /** Returns the second of a pair's time over the first's, if both were timed at a point. */
  public Optional<Ratio> ratio(WorkloadPoint place, Pair pair) {
    return row(place.cell(pair.second()))
        .flatMap(row -> row(place.cell(pair.first())).map(baseline -> Ratio.of(row, baseline)));
  }

  /** Returns the points at which something was timed, on the grid or off it. */
  public List<WorkloadPoint> points() {
    return rows.keySet().stream().map(run.plan()::pointOf).distinct().toList();
  }

  /**
   * Returns a ranking for each point of a load's grid at which all the entrants have an outcome.
   */
  public List<Ranking> rankings(WorkloadSource load) {
    return run.plan().grid(load).stream()
        .map(point -> new WorkloadPoint(load, point))
        .filter(place -> cells(place).stream().allMatch(outcomes::containsKey))
        .map(this::ranking)
        .toList();
  }

  /** Returns the rankings of every load. */
  public List<Ranking> rankings() {
    return run.plan().loads().stream().flatMap(load -> rankings(load).stream()).toList();
  }

  /** Returns the sweeps of every load. */
  public List<Sweep> sweeps() {
    return run.plan().loads().stream().flatMap(load -> sweeps(load).stream()).toList();
  }

  /** Returns a sweep along each swept axis, for each value of the other. */
  public List<Sweep> sweeps(WorkloadSource load) {
    return sweepsByLoad.computeIfAbsent(load, this::findSweeps);
  }

  private List<Sweep> findSweeps(WorkloadSource load) {
    List<Ranking> rankings = rankings(load);
    List<Sweep> sweeps = new ArrayList<>();
    for (Axis axis : run.plan().sweptAxes(load)) {
      rankings.stream()
          .collect(Collectors.groupingBy(
              ranking -> ranking.point().without(axis), LinkedHashMap::new, Collectors.toList()))
          .forEach((held, grid) -> sweeps.add(sweep(load, axis, held, grid)));
    }
    return List.copyOf(sweeps);
  }

  private Sweep sweep(WorkloadSource load, Axis axis, Point held, List<Ranking> grid) {
    List<CellTime> onLine = rows.values().stream()
        .filter(row -> row.cell().workload().equals(load.name())
            && row.cell().point().without(axis).equals(held))
        .toList();
    List<Curve> curves = entrants.stream()
        .map(entrant -> Curve.of(entrant.label(), axis, onLine.stream()))
        .filter(curve -> !curve.rows().isEmpty())
        .toList();
    return Sweep.of(load, axis, held, grid, curves, Curve.of(Cell.FLOOR, axis, onLine.stream()));
  }

  /** Ranks a point at which all the entrants have an outcome. */
  public Ranking ranking(WorkloadPoint place) {
    List<Cell> cells = cells(place);
    return new Ranking(
        place.load(),
        place.point(),
        cells.stream()
            .flatMap(cell -> row(cell).stream())
            .sorted(Comparator.comparingDouble(row -> row.time().mean()))
            .toList(),
        cells.stream()
            .map(cell -> requireNonNull(outcomes.get(cell)))
            .filter(outcome -> !outcome.succeeded())
            .toList());
  }

  private List<Cell> cells(WorkloadPoint place) {
    return entrants.stream().map(entrant -> place.cell(entrant.label())).toList();
  }
}
