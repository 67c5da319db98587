package dev.timerbench.harness.config;

import java.util.List;
import java.util.Optional;

/** What planning and statistics need to know about an experiment. */
public interface ExperimentType {
  /** Returns its name in saved runs. */
  String name();

  /**
   * Returns the record that holds its settings, if it has any. A profile then selects it with a
   * table of its name, and takes its defaults from {@code NAME.toml} beside the experiment's class.
   */
  default Optional<Class<? extends Record>> settingsType() {
    return Optional.empty();
  }

  /** Returns the time, in nanoseconds, by which its cells are ranked and compared. */
  default Metric metric() {
    return TurnMetric.NS_PER_EVENT;
  }

  /** Returns all of a plan's cells, grouped into races, in the order of measuring. */
  List<List<Cell>> races(Plan plan);

  /** Returns whether one workload's races may go to different shards. */
  default boolean canSplitWorkloads() {
    return true;
  }
}
