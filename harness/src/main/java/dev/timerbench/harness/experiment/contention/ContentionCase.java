package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.NamedAxis;
import dev.timerbench.harness.config.Point;
import dev.timerbench.structures.concurrent.Sharding;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * One structure, sharded in one way, at one point of the sweep.
 *
 * @param crossShardShare the share of stops that aim at another thread's timer
 */
record ContentionCase(String structure, Sharding sharding, int threads, double crossShardShare)
    implements Serializable {
  ContentionCase {
    // One thread has no other's timers to stop, so its case stands for every share.
    crossShardShare = threads == 1 ? 0 : crossShardShare;
  }

  static List<ContentionCase> all(List<Entrant> entrants, ContentionSettings settings) {
    List<ContentionCase> cases = new ArrayList<>();
    for (Entrant entrant : entrants) {
      for (double share : settings.crossShardShares()) {
        for (int threads : settings.threads()) {
          for (Sharding sharding : settings.shardings()) {
            cases.add(new ContentionCase(entrant.label(), sharding, threads, share));
          }
        }
      }
    }
    return cases.stream().distinct().toList();
  }

  /** The sharding stands in the workload's place. */
  Cell cell() {
    return new Cell(
        structure,
        sharding.toString(),
        Point.ORIGIN
            .with(new NamedAxis("threads"), threads)
            .with(new NamedAxis("cross-shard-share"), crossShardShare));
  }
}
