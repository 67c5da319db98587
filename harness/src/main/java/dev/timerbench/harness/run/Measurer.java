package dev.timerbench.harness.run;

import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.plan.Heat;
import dev.timerbench.harness.results.Outcome;

/** Gives one more fork's outcome for a cell. */
public interface Measurer {
  /**
   * Measures a structure, by its label, or {@link Cell#FLOOR}.
   *
   * @param first whether this is the cell's first fork on the grid, which measures its other costs
   *     too
   */
  Outcome measure(Heat heat, String structure, boolean first);
}
