package dev.timerbench.harness.analysis;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Entrant;
import dev.timerbench.harness.plan.Heat;
import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Pair;
import dev.timerbench.harness.plan.Point;
import dev.timerbench.harness.plan.Shard;
import dev.timerbench.harness.results.Outcome;
import dev.timerbench.harness.results.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A run seen as rankings and sweeps, for all its structures or for some. */
public final class Analysis {
  private final Run run;
  private final List<Entrant> entrants;
  private final Map<Cell, Outcome> outcomes;
  private final Map<Cell, Row> rows;

  private Analysis(
      Run run, List<Entrant> entrants, Map<Cell, Outcome> outcomes, Map<Cell, Row> rows) {
    this.run = run;
    this.entrants = entrants;
    this.outcomes = outcomes;
    this.rows = rows;
  }

  public static Analysis of(Run run) {
    Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
    run.outcomes().forEach(outcome -> outcomes.put(outcome.cell(), outcome));
    Map<Cell, Row> rows = new LinkedHashMap<>();
    run.outcomes().stream()
        .filter(Outcome::succeeded)
        .collect(Collectors.groupingBy(
            outcome -> List.of(outcome.cell().workload(), outcome.cell().point()),
            LinkedHashMap::new,
            Collectors.toList()))
        .values()
        .forEach(rivals -> {
          Drift drift = new Drift(rivals);
          rivals.forEach(rival -> rows.put(rival.cell(), drift.row(rival)));
        });
    return new Analysis(run, run.plan().entrants(), outcomes, rows);
  }

  /** Returns the view in which only some entrants compete. Their intervals stay the same. */
  public Analysis only(Predicate<Entrant> kept) {
    return new Analysis(run, entrants.stream().filter(kept).toList(), outcomes, rows);
  }

  public Run run() {
    return run;
  }

  public List<Entrant> entrants() {
    return entrants;
  }

  /** Returns what is known of the entrants' cells, in the order measured. */
  public List<Outcome> outcomes() {
    Set<String> labels = entrants.stream().map(Entrant::label).collect(Collectors.toSet());
    return outcomes.values().stream()
        .filter(outcome -> labels.contains(outcome.cell().structure()))
        .toList();
  }

  /** Returns a cell's time, if it has one; this also answers for {@link Cell#FLOOR}. */
  public Optional<Row> row(Cell cell) {
    return Optional.ofNullable(rows.get(cell));
  }

  /** Returns whether a cell was tried and has no time. */
  public boolean isLeftOut(Cell cell) {
    return outcomes.containsKey(cell) && !rows.containsKey(cell);
  }

  /** Returns the second of a pair's time over the first's, if both were timed in a heat. */
  public Optional<Ratio> ratio(Heat heat, Pair pair) {
    return row(heat.cell(pair.second()))
        .flatMap(row -> row(heat.cell(pair.first())).map(baseline -> Ratio.of(row, baseline)));
  }

  /** Returns the heats in which something was timed, on the grid or off it. */
  public List<Heat> heats() {
    return rows.keySet().stream().map(run.plan()::heatOf).distinct().toList();
  }

  /** Returns the cells of the whole grid that a kill or a missing shard left unmeasured. */
  public List<Cell> missing() {
    return run.plan().heats(Shard.WHOLE).stream()
        .flatMap(heat -> cells(heat).stream())
        .filter(cell -> !outcomes.containsKey(cell))
        .toList();
  }

  /**
   * Returns a ranking for each point of a load's grid at which all the entrants have an outcome.
   */
  public List<Ranking> rankings(Load load) {
    return run.plan().grid(load).stream()
        .map(point -> new Heat(load, point))
        .filter(heat -> cells(heat).stream().allMatch(outcomes::containsKey))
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
  public List<Sweep> sweeps(Load load) {
    List<Ranking> rankings = rankings(load);
    List<Sweep> sweeps = new ArrayList<>();
    for (Axis axis : run.plan().sweptAxes(load)) {
      rankings.stream()
          .collect(Collectors.groupingBy(
              ranking -> ranking.point().without(axis), LinkedHashMap::new, Collectors.toList()))
          .forEach((held, grid) -> sweeps.add(sweep(load, axis, held, grid)));
    }
    return sweeps;
  }

  private Sweep sweep(Load load, Axis axis, Point held, List<Ranking> grid) {
    List<Row> onLine = rows.values().stream()
        .filter(row -> row.cell().workload().equals(load.name())
            && row.cell().point().without(axis).equals(held))
        .toList();
    List<Curve> curves = entrants.stream()
        .map(entrant -> curve(entrant.label(), axis, onLine))
        .filter(curve -> !curve.rows().isEmpty())
        .toList();
    return Sweep.of(load, axis, held, grid, curves, curve(Cell.FLOOR, axis, onLine));
  }

  private static Curve curve(String structure, Axis axis, List<Row> onLine) {
    NavigableMap<Double, Row> points = new TreeMap<>();
    onLine.stream()
        .filter(row -> row.structure().equals(structure))
        .forEach(row -> points.put(row.cell().point().get(axis), row));
    return new Curve(structure, points);
  }

  /** Ranks a heat in which all the entrants have an outcome. */
  public Ranking ranking(Heat heat) {
    List<Cell> cells = cells(heat);
    return new Ranking(
        heat.load(),
        heat.point(),
        cells.stream()
            .flatMap(cell -> row(cell).stream())
            .sorted(Comparator.comparingDouble(row -> row.time().mean()))
            .toList(),
        cells.stream()
            .map(cell -> requireNonNull(outcomes.get(cell)))
            .filter(outcome -> !outcome.succeeded())
            .toList());
  }

  private List<Cell> cells(Heat heat) {
    return entrants.stream().map(entrant -> heat.cell(entrant.label())).toList();
  }
}
