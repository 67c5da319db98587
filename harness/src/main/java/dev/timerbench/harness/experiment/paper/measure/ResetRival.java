package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.structures.Structures;
import java.time.Duration;

/** Times the resets of the 1997 Fig. 9, among some number of other timers. */
final class ResetRival implements Rival {
  private final ResetWorkload resets;

  ResetRival(Scheme scheme, int others) {
    resets = new ResetWorkload(
        Structures.create(scheme.structure, others + 1, ResetWorkload.LONGEST_DELAY), others);
  }

  @Override
  public boolean warmUp() {
    resets.run();
    return true;
  }

  @Override
  public long takeTurn(Duration least) {
    long end = System.nanoTime() + least.toNanos();
    long events = 0;
    do {
      resets.run();
      events += Study.RESETS;
    } while (System.nanoTime() - end < 0);
    return events;
  }
}
