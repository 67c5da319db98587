package dev.timerbench.workloads.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.distribution.EnumeratedDistribution;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.util.Pair;

/**
 * A workload's rates at a given number of pending timers: how often each kind starts, and how many
 * of it are pending. By Little's law, timers = starts per tick * mean life.
 */
final class SteadyState {
  /** Few timers cannot reach a high rate of events; delays shrink no further than this mean. */
  private static final double MIN_MEAN_DELAY = 4;

  // The kinds' samples share a budget of events; each has from MIN_DRAWS to MAX_DRAWS lives.
  private static final double SAMPLE_EVENTS = 1 << 21;
  private static final int MAX_DRAWS = 1 << 16;
  private static final int MIN_DRAWS = 1 << 12;

  final Workload workload;
  final int timers;
  final List<KindSample> kinds = new ArrayList<>();
  private final double stretch;

  /** Starts per tick for each unit of a kind's share. */
  private final double startsPerShare;

  private SteadyState(Workload workload, int timers, double stretch, int maxDraws, long seed) {
    this.workload = workload;
    this.timers = timers;
    this.stretch = stretch;
    SplittableRandom seeds = new SplittableRandom(seed);
    TimerLifeSampler sampler = newSampler();
    long[] starts = workload.burst() == 0 ? new long[1] : startsInBursts(sampler, seeds);
    for (TimerKind kind : workload.kinds()) {
      double size = SAMPLE_EVENTS / workload.kinds().size() / (kind.resets() + 2);
      kinds.add(KindSample.of(
          kinds.size(),
          kind,
          (int) Math.max(MIN_DRAWS, Math.min(maxDraws, size)),
          sampler,
          starts,
          seeds));
    }
    startsPerShare = timers / sum(sample -> sample.kind().share() * sample.meanLife());
  }

  /** Samples start times within a burst's period. A timer starts when one of any kind ends. */
  private long[] startsInBursts(TimerLifeSampler sampler, SplittableRandom seeds) {
    RandomGenerator random = new MersenneTwister(seeds.nextLong());
    EnumeratedDistribution<TimerKind> mix = new EnumeratedDistribution<>(
        random,
        workload.kinds().stream().map(kind -> Pair.create(kind, kind.share())).toList());
    long[] starts = new long[MIN_DRAWS];
    for (int index = 1; index < starts.length; index++) {
      sampler.drawUnbiased(mix.sample(), seeds.nextLong(), starts[index - 1]);
      starts[index] = sampler.end % workload.burst();
    }
    return starts;
  }

  static SteadyState of(Workload workload, int timers, long seed) {
    double stretch = workload.eventsPerTick() == 0
        ? 1
        : new SteadyState(workload, timers, 1, MAX_DRAWS, seed).stretchForRate();
    return new SteadyState(workload, timers, stretch, MAX_DRAWS, seed);
  }

  /** Returns a quick estimate, with the times as stated whatever the events per tick. */
  static SteadyState unstretched(Workload workload, int timers, long seed) {
    return new SteadyState(workload, timers, 1, MIN_DRAWS, seed);
  }

  /** Returns by how much to multiply all times to get the workload's events per tick. */
  double stretchForRate() {
    return Math.max(eventsPerTick() / workload.eventsPerTick(), MIN_MEAN_DELAY / meanDelay());
  }

  double meanDelay() {
    TimerLifeSampler sampler = newSampler();
    ToDoubleFunction<KindSample> meanOfKind =
        sample -> KindSample.weightedSum(sample.draws(), draw -> {
          sampler.draw(sample.kind(), draw.seed(), 0);
          return (double) sampler.delay;
        });
    return sum(sample -> startsPerTick(sample) * meanOfKind.applyAsDouble(sample))
        / sum(this::startsPerTick);
  }

  TimerLifeSampler newSampler() {
    return new TimerLifeSampler(stretch, workload.burst());
  }

  double startsPerTick(KindSample sample) {
    return sample.kind().share() * startsPerShare;
  }

  double eventsPerTick(KindSample sample) {
    return startsPerTick(sample) * sample.meanEvents();
  }

  double eventsPerTick() {
    return sum(this::eventsPerTick);
  }

  double pending(KindSample sample) {
    return startsPerTick(sample) * sample.meanLife();
  }

  /** Returns the longest delay that the workload can ask for, whether or not a tape has it. */
  long longestDelay() {
    return workload.kinds().stream().mapToLong(newSampler()::longestDelay).max().orElseThrow();
  }

  double sum(ToDoubleFunction<KindSample> value) {
    return kinds.stream().mapToDouble(value).sum();
  }
}
