package dev.timerbench.harness.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.timerbench.workloads.generated.Bounds;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A value on each of some axes. */
public record Point(@JsonValue Map<Axis, Double> values) {
  public static final Point ORIGIN = new Point(Map.of());

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Point {
    SortedMap<Axis, Double> sorted = new TreeMap<>(Comparator.comparing(Axis::toString));
    sorted.putAll(values);
    values = Collections.unmodifiableMap(sorted);
  }

  public double get(Axis axis) {
    return requireNonNull(values.get(axis));
  }

  public int timers() {
    return (int) get(WorkloadAxis.TIMERS);
  }

  public Point with(Axis axis, double value) {
    Map<Axis, Double> changed = new HashMap<>(values);
    changed.put(axis, value);
    return new Point(changed);
  }

  public Point without(Axis axis) {
    Map<Axis, Double> changed = new HashMap<>(values);
    changed.remove(axis);
    return new Point(changed);
  }

  /** Prints like {@code stopped=0.5 timers=1000}. */
  @Override
  public String toString() {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + Bounds.plain(entry.getValue()))
        .collect(joining(" "));
  }
}
