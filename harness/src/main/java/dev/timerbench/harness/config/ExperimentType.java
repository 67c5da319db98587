package dev.timerbench.harness.config;

import java.util.List;
import java.util.Optional;

/** What planning and statistics need to know about an experiment. */
public interface ExperimentType {
  /** Returns its name in saved runs. */
  String name();

  /**
   * Returns the record that holds its settings. A profile selects it with a table of its name, and
   * takes its defaults from {@code NAME.toml} beside the experiment's class. Only the default
   * experiment has none.
   */
  Optional<Class<? extends Record>> settingsType();

  /**
   * Returns the times, in nanoseconds, by which runs are compared. Cells are ranked by the first.
   */
  default List<Metric> times() {
    return List.of(TurnMetric.NS_PER_EVENT);
  }

  /** Returns all of a plan's cells, grouped into races, in the order of measuring. */
  List<List<Cell>> races(Plan plan);

  /**
   * Returns whether a workload's races depend on how its earlier ones went. They then stay in one
   * shard, and each gets all its replicates before the next begins.
   */
  default boolean racesInOrder() {
    return false;
  }
}
