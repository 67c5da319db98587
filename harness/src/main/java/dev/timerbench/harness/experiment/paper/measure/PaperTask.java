package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;

/** Makes the rival that measures a case. */
public record PaperTask(PaperCase setup) implements RivalFactory {
  @Override
  public Rival create() {
    return switch (setup.study()) {
      case WORK, TOUCHES, EXAMPLE_STEPS, SINGLE_COUNTS ->
        new CountingRival(setup, QueueFactory.SHIPPED);
      case ROUTINE_TIMES -> new RoutineRival(setup.scheme(), setup.value());
      case RESET_TIMES -> new ResetRival(setup.scheme(), setup.value());
      case MEMORY_BY_TIMERS, MEMORY_BY_SLOTS -> new MemoryRival(setup);
    };
  }
}
