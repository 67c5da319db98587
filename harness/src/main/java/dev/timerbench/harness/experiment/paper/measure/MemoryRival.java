package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.engine.fork.RetainedMemory;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.Map;

/** Measures the memory of a scheme with many timers and few slots, or the other way round. */
record MemoryRival(PaperCase setup) implements Rival {
  private static final int FEW = 64;

  @Override
  public Map<Count, Double> measure() {
    return Map.of(Count.RETAINED_BYTES, (double) RetainedMemory.ofEach(new Object[] {build()})[0]);
  }

  private TimerQueue build() {
    int size = setup.value();
    if (setup.study() == Study.MEMORY_BY_TIMERS) {
      return filled(setup.scheme().spec(FEW), size, FEW);
    }
    return switch (setup.scheme()) {
      case HASHED -> filled("hashed-wheel:slots=" + size, FEW, FEW);
      case HIERARCHY -> filled("hierarchical-wheel:levels=" + size / 2 + "x" + size / 2, FEW, FEW);
      default -> filled(setup.scheme().structure, FEW, size);
    };
  }

  private static TimerQueue filled(String spec, int timers, int longestDelay) {
    TimerQueue queue = Structures.create(spec, timers, longestDelay);
    for (int id = 0; id < timers; id++) {
      // Falling deadlines spare the sorted structures a search.
      queue.start(id, 1 + (long) (timers - 1 - id) * longestDelay / timers);
    }
    return queue;
  }
}
