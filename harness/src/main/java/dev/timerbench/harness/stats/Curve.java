package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Axis;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One structure's times along an axis: the grid's points, and any added to locate a crossover. */
public record Curve(String structure, NavigableMap<Double, CellTime> rows) {

  /** Takes a structure's times from those of all that lie along an axis. */
  public static Curve of(String structure, Axis axis, Stream<CellTime> onLine) {
    NavigableMap<Double, CellTime> points = new TreeMap<>();
    onLine
        .filter(row -> row.structure().equals(structure))
        .forEach(row -> points.put(row.cell().point().get(axis), row));
    return new Curve(structure, points);
  }

  /** Returns its time over another's, at each point that both have. */
  public NavigableMap<Double, Ratio> over(Curve baseline) {
    NavigableMap<Double, Ratio> ratios = new TreeMap<>();
    rows.forEach((x, row) -> {
      CellTime other = baseline.rows.get(x);
      if (other != null) {
        ratios.put(x, Ratio.of(row, other));
      }
    });
    return ratios;
  }
}
