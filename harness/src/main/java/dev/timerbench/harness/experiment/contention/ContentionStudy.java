package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.config.ContentionSettings;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.threads.Result;
import dev.timerbench.harness.threads.Study;
import dev.timerbench.harness.threads.fork.Structure;
import dev.timerbench.harness.threads.fork.TrialFork;
import dev.timerbench.structures.concurrent.Sharding;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Structures and shardings against the number of threads and the share of cross-shard stops. */
public record ContentionStudy(
    ContentionSettings sweeps, List<Result<ContentionCell, Throughput>> results)
    implements Study<ContentionCell, Throughput> {

  /** A cell's forks are a whole round apart, so that drift shows in its range. */
  @Override
  public List<ContentionCell> forks(Plan plan) {
    List<ContentionCell> round = new ArrayList<>();
    for (Entrant entrant : plan.entrants()) {
      for (double share : sweeps.crossShardShares()) {
        for (int threads : sweeps.threads()) {
          for (Sharding sharding : sweeps.shardings()) {
            round.add(ContentionCell.of(entrant.label(), sharding, threads, share));
          }
        }
      }
    }
    return Collections.nCopies(plan.timing().forks(), round).stream()
        .flatMap(cells -> cells.stream().distinct())
        .toList();
  }

  @Override
  public Meter<ContentionCell, Throughput> meter(Plan plan, TrialFork fork) {
    Timing timing = plan.timing();
    return (cell, earlier) -> fork.run(new ContentionTrial(
        cell,
        Structure.of(plan, cell.structure()),
        sweeps.timersPerThread(),
        timing.warmupMs() * crowding(cell),
        timing.iterations(),
        timing.iterationMs(),
        plan.seed()));
  }

  @Override
  public ContentionStudy withResults(List<Result<ContentionCell, Throughput>> results) {
    return new ContentionStudy(sweeps, results);
  }

  @Override
  public Path report(Plan plan, RunOrigin origin, Path folder, PrintWriter out) {
    return new ContentionReport(plan, origin, this).write(folder, out);
  }

  /** The compiler shares the cores with the threads, so a crowded cell needs a longer warm-up. */
  private static int crowding(ContentionCell cell) {
    return Math.min(10, 1 + (cell.threads() - 1) / Runtime.getRuntime().availableProcessors());
  }
}
