package dev.timerbench.harness.experiment.tape;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.engine.Measurer;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.Analysis;
import java.io.PrintWriter;
import java.io.StringWriter;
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

  final StringWriter progress = new StringWriter();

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
    return Fixtures.planner("quick").structures(List.of(structures)).workloads(List.of("expiry"));
  }

  /** Carries out a plan, and returns what was saved. */
  public Analysis complete(Planner planner, Path folder) {
    return complete(Run.begin(planner.plan(), Shard.WHOLE), folder);
  }

  Analysis complete(Run run, Path folder) {
    Experiment tapes = new TapeExperiment();
    new Session(folder, run, tapes, tapes.open(run.plan(), folder), this, new PrintWriter(progress))
        .complete();
    return Experiments.analyse(RunFile.read(folder));
  }

  @Override
  public Measured measure(Map<Cell, Integer> replicates, int race) {
    if (racesUntilKilled-- == 0) {
      throw new IllegalStateException("killed");
    }
    List<Cell> cells = List.copyOf(replicates.keySet());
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
        : Fixtures.timed(cell, race, time);
  }
}
