package dev.timerbench.harness.engine;

import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadPoint;
import java.util.List;
import java.util.Set;

/**
 * Something that a run has left open, with the race that would tell more.
 *
 * @param subject what it is about; the time spent is counted against this
 * @param forks how many times in a row to run the race
 * @param weight its share of the time, against other questions
 */
record OpenQuestion(
    Subject subject, WorkloadPoint heat, List<String> rivals, int forks, double weight) {
  /** No question gets more replicates than this, however far it is from an answer. */
  static final int MOST_REPLICATES = 100;

  /**
   * Some structures at a point of the grid, or along a sweep.
   *
   * @param place the point, or the values that the sweep holds
   * @param structures empty for the leaders at a point
   */
  record Subject(String workload, Point place, Set<String> structures) {}
}
