package dev.timerbench.harness.engine;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Outcome;
import java.util.List;
import java.util.Map;

/** Gives rivals one more replicate each. */
public interface Measurer {
  /**
   * What a race gave.
   *
   * @param outcomes one for each rival
   * @param effort with no refining seconds, since only the caller knows its purpose
   */
  record Measured(List<Outcome> outcomes, Effort effort) {}

  /**
   * Races some cells.
   *
   * @param replicates how many each of them has so far
   * @param race a number for the fork that no other in the run has; any further ones follow it
   */
  Measured measure(Map<Cell, Integer> replicates, int race);
}
