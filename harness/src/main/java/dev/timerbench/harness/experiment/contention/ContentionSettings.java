package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.SettingLists;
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
    int timersPerThread) {

  private static final int MAX_THREADS = 4096;

  public ContentionSettings {
    threads.forEach(count -> Bounds.check("threads", count, 1, MAX_THREADS));
    crossShardShares.forEach(share -> Bounds.check("cross-shard-shares", share, 0, 1));
    Bounds.check("timers-per-thread", timersPerThread, 1000, 10_000_000);
    shardings = SettingLists.distinct("shardings", shardings.stream());
    crossShardShares =
        SettingLists.distinct("cross-shard-shares", crossShardShares.stream().sorted());
    threads = SettingLists.distinct(
        "threads",
        (threads.isEmpty() ? around(Runtime.getRuntime().availableProcessors()) : threads.stream())
            .sorted());
  }

  /** Returns the numbers of threads to try on a machine. */
  public static Stream<Integer> around(int cores) {
    return Stream.concat(
        Stream.iterate(1, count -> count <= 2 * cores, count -> 2 * count), Stream.of(cores));
  }

  static ContentionSettings of(Plan plan) {
    return plan.experiment().settingsAs(ContentionSettings.class);
  }
}
