package dev.timerbench.harness.engine;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.Analysis;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Stands in for forks, with times that are known. Each race takes half a second. */
public final class MadeUpRaces implements Measurer {
  /** Every rival in a race is slowed alike by this much, as a deviation of the logarithm. */
  private static final double DRIFT = 0.02;

  /** The rivals of each race so far. */
  final List<List<Cell>> races = new ArrayList<>();

  int racesUntilKilled = Integer.MAX_VALUE;
  private final ToDoubleFunction<Cell> nanos;
  private final double noise;
  private final Random random;

  /** A time of NaN fails, and one over 50,000 ns is over budget. */
  public MadeUpRaces(ToDoubleFunction<Cell> nanos, double noise, long seed) {
    this.nanos = nanos;
    this.noise = noise;
    this.random = new Random(seed);
  }

  /** Returns a planner for the default profile on one workload. */
  public static Planner planner(String... structures) {
    return new Planner(Profiles.load("quick"), List.of())
        .structures(List.of(structures))
        .workloads(List.of("expiry"));
  }

  static Run begin(Plan plan, Shard shard) {
    return new Run(Run.FORMAT, plan, List.of(RunOrigin.now(shard)), List.of());
  }

  /** Carries out a plan, and returns what was saved. */
  public Analysis complete(Planner planner, Path folder) {
    return complete(begin(planner.plan(), Shard.WHOLE), folder);
  }

  Analysis complete(Run run, Path folder) {
    new Session(folder, run, this, new PrintWriter(Writer.nullWriter())).complete();
    return Analysis.of(RunFile.in(folder).run());
  }

  @Override
  public Measured measure(
      WorkloadPoint heat, Map<String, Integer> replicates, int race, boolean withCosts) {
    if (racesUntilKilled-- == 0) {
      throw new IllegalStateException("killed");
    }
    List<Cell> cells = replicates.keySet().stream().map(heat::cell).toList();
    races.add(cells);
    double drift = noise == 0 ? 0 : DRIFT * random.nextGaussian();
    return new Measured(
        cells.stream().map(cell -> outcome(cell, race, drift)).toList(), Effort.ofSeconds(0.5));
  }

  private Outcome outcome(Cell cell, int race, double drift) {
    double time = nanos.applyAsDouble(cell) * Math.exp(drift + noise * random.nextGaussian());
    if (Double.isNaN(time)) {
      return Outcome.without(cell, Status.FAILED, "killed");
    }
    return time > 50_000
        ? Outcome.without(cell, Status.OVER_BUDGET, "slow")
        : Outcome.of(cell, race, List.of(time), Map.of()).taking(0.1);
  }
}
