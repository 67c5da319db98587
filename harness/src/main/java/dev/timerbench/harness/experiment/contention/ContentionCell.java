package dev.timerbench.harness.experiment.contention;

import dev.timerbench.structures.concurrent.Sharding;
import dev.timerbench.workloads.generated.Bounds;
import java.io.Serializable;

/**
 * One structure, sharded in one way, at one point of the sweep.
 *
 * @param crossShardShare the share of stops that aim at another thread's timer
 */
public record ContentionCell(
    String structure, Sharding sharding, int threads, double crossShardShare)
    implements Serializable {

  /** One thread has no other's timers to stop, so its cell stands for every share. */
  static ContentionCell of(String structure, Sharding sharding, int threads, double share) {
    return new ContentionCell(structure, sharding, threads, threads == 1 ? 0 : share);
  }

  @Override
  public String toString() {
    return structure + ", " + sharding + ", " + threads + (threads == 1 ? " thread" : " threads")
        + ", cross-shard share " + Bounds.plain(crossShardShare);
  }
}
