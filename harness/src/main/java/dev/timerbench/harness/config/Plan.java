package dev.timerbench.harness.config;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A profile with every name resolved, which is all that is needed to measure or to resume.
 *
 * @param profile the profile's name
 * @param axes the grid's values on each axis, ascending; at most two axes have more than one
 * @param pairs rivals whose crossovers are located besides the usual ones
 * @param plugins the jars that hold users' structures
 */
public record Plan(
    String profile,
    String description,
    List<Entrant> entrants,
    List<WorkloadSource> loads,
    Map<Axis, List<Double>> axes,
    long seed,
    Timing timing,
    List<Pair> pairs,
    List<Plugin> plugins,
    ExperimentConfig experiment) {
  public Plan {
    // Formats before 4 have no such key.
    experiment = requireNonNullElse(experiment, ExperimentConfig.TAPE);
  }

  public Plan with(ExperimentConfig other) {
    return new Plan(
        profile, description, entrants, loads, axes, seed, timing, pairs, plugins, other);
  }

  /** Returns the axes and values that a load is measured on. */
  public Map<Axis, List<Double>> axesOf(WorkloadSource load) {
    Map<Axis, List<Double>> result = new LinkedHashMap<>(axes);
    if (load instanceof WorkloadSource.Recorded trace) {
      result.put(WorkloadAxis.TIMERS, List.of((double) trace.timers()));
    }
    return result;
  }

  /** Returns a load's axes that have more than one value. */
  public List<Axis> sweptAxes(WorkloadSource load) {
    return axesOf(load).entrySet().stream()
        .filter(axis -> axis.getValue().size() > 1)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns a load's grid; along any one axis, the points come in ascending order. */
  public List<Point> grid(WorkloadSource load) {
    List<Point> points = List.of(Point.ORIGIN);
    for (var axis : axesOf(load).entrySet()) {
      points = points.stream()
          .flatMap(point -> axis.getValue().stream().map(value -> point.with(axis.getKey(), value)))
          .toList();
    }
    return points;
  }

  /** Returns every load's grid. */
  public List<WorkloadPoint> points() {
    return loads.stream()
        .flatMap(load -> grid(load).stream().map(point -> new WorkloadPoint(load, point)))
        .toList();
  }

  /** Returns each build of a structure, paired with the first one that is entered. */
  public List<Pair> builds() {
    Map<String, String> firsts = new HashMap<>();
    List<Pair> builds = new ArrayList<>();
    for (Entrant entrant : entrants) {
      int slash = entrant.typeName().indexOf('/');
      String first =
          slash < 0 ? null : firsts.putIfAbsent(entrant.spec().substring(slash), entrant.label());
      if (first != null) {
        builds.add(new Pair(first, entrant.label()));
      }
    }
    return builds;
  }

  public WorkloadPoint pointOf(Cell cell) {
    return new WorkloadPoint(load(cell.workload()), cell.point());
  }

  public WorkloadSource load(String name) {
    return loads.stream().filter(load -> load.name().equals(name)).findFirst().orElseThrow();
  }

  public Entrant entrant(String label) {
    return entrants.stream()
        .filter(entrant -> entrant.label().equals(label))
        .findFirst()
        .orElseThrow();
  }
}
