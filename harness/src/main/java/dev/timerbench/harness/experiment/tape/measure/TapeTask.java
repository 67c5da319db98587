package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.engine.fork.RivalFactory;

/**
 * What one rival is to do on a tape.
 *
 * @param structure its spec may be {@link Cell#FLOOR}
 * @param first whether it has yet to be checked on the whole lap, and held to the budget
 * @param measureMemory whether to measure its memory, and to play the tracks that outlast a lap
 * @param timeOperations whether to time its calls one by one
 */
public record TapeTask(
    SharedTape tape,
    StructureRef structure,
    int timers,
    int budgetNs,
    boolean first,
    boolean measureMemory,
    boolean timeOperations)
    implements RivalFactory {
  @Override
  public Rival create() {
    return new TapeRival(this);
  }
}
