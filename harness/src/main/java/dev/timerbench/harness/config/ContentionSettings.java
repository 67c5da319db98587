package dev.timerbench.harness.config;

import dev.timerbench.structures.concurrent.Sharding;
import dev.timerbench.workloads.generated.Bounds;
import java.util.List;
import java.util.stream.Stream;

/**
 * A profile's {@code [contention]} table.
 *
 * @param threads if empty, the powers of two up to twice this machine's cores, and the cores
 */
public record ContentionSettings(
    List<Sharding> shardings,
    List<Integer> threads,
    List<Double> crossShardShares,
    int timersPerThread)
    implements Sweeps {

  private static final int MAX_THREADS = 4096;

  public ContentionSettings {
    threads.forEach(count -> Bounds.check("threads", count, 1, MAX_THREADS));
    crossShardShares.forEach(share -> Bounds.check("cross-shard-shares", share, 0, 1));
    Bounds.check("timers-per-thread", timersPerThread, 1000, 10_000_000);
    shardings = Sweeps.distinct("shardings", shardings.stream());
    crossShardShares =
        Sweeps.distinct("cross-shard-shares", crossShardShares.stream().sorted());
    threads = Sweeps.distinct(
        "threads",
        (threads.isEmpty() ? around(Runtime.getRuntime().availableProcessors()) : threads.stream())
            .sorted());
  }

  /** Returns the numbers of threads to try on a machine. */
  public static Stream<Integer> around(int cores) {
    return Stream.concat(
        Stream.iterate(1, count -> count <= 2 * cores, count -> 2 * count), Stream.of(cores));
  }

  @Override
  public boolean playsWorkloads() {
    return false;
  }
}
