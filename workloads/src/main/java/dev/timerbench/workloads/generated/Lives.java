package dev.timerbench.workloads.generated;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.EnumeratedIntegerDistribution;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An endless line of timers, each starting as the one before it ends. The fields describe the
 * current one.
 */
final class Lives {
  private record Samplers(
      TimerKind kind,
      DoubleSupplier delay,
      @Nullable DoubleSupplier stopAfter,
      @Nullable DoubleSupplier resetAfter) {}

  private final RandomGenerator random;
  private final List<Samplers> kinds;
  private final EnumeratedIntegerDistribution kindChoice;
  private final double stretch;
  private final int burst;
  private Samplers current;
  private int periodsLeft;

  /** The times of its start and resets. */
  final long[] armTimes = new long[TimerKind.MAX_RESETS + 1];

  int arms;
  long delay;
  long end;
  boolean stopped;

  Lives(Workload workload, double stretch, long seed) {
    this.random = new MersenneTwister(seed);
    this.stretch = stretch;
    this.burst = workload.burst();
    kinds = workload.kinds().stream()
        .map(kind -> new Samplers(
            kind,
            kind.delay().sampler(random),
            sampler(kind.stopAfter()),
            sampler(kind.resetAfter())))
        .toList();
    kindChoice = new EnumeratedIntegerDistribution(
        random,
        IntStream.range(0, kinds.size()).toArray(),
        workload.kinds().stream().mapToDouble(TimerKind::share).toArray());
    current = kinds.get(0);
  }

  private @Nullable DoubleSupplier sampler(@Nullable Delays delays) {
    return delays == null ? null : delays.sampler(random);
  }

  void next() {
    if (--periodsLeft <= 0) {
      current = kinds.get(kinds.size() == 1 ? 0 : kindChoice.sample());
      delay = draw(current.delay());
      periodsLeft = current.kind().periods();
    }
    armTimes[0] = end;
    arms = 1;
    stopped = false;
    int resets =
        current.kind().resets() == 0 ? 0 : (int) (current.kind().resets() + random.nextDouble());
    for (; arms <= resets; arms++) {
      if (!interrupt(current.resetAfter())) {
        return;
      }
      armTimes[arms] = end;
    }
    if (current.kind().stopped() > 0 && random.nextDouble() < current.kind().stopped()) {
      stopped = interrupt(current.stopAfter());
    } else {
      end = deadline(armTimes[arms - 1], delay);
    }
  }

  long start() {
    return armTimes[0];
  }

  int events() {
    return arms + 1;
  }

  /** Stops the current timer at a time after its start, if it lasts longer. */
  void cutAt(long time) {
    if (end > time) {
      while (armTimes[arms - 1] >= time) {
        arms--;
      }
      end = time;
      stopped = true;
    }
  }

  long deadline(long armTime, long delay) {
    long deadline = armTime + delay;
    return burst == 0 ? deadline : deadline + Math.floorMod(-deadline, burst);
  }

  /** Sets the end to a stop or reset of the last arming, or to its expiry if that comes first. */
  private boolean interrupt(@Nullable DoubleSupplier after) {
    long armed = armTimes[arms - 1];
    if (after == null) {
      // Within one tick there is no moment to do it, and the stated share would not be met.
      delay = Math.max(2, delay);
    }
    long deadline = deadline(armed, delay);
    long wait = after == null
        ? 1 + (long) (random.nextDouble() * (double) (deadline - armed - 1))
        : draw(after);
    end = Math.min(armed + wait, deadline);
    return end < deadline;
  }

  private long draw(DoubleSupplier spans) {
    return Math.max(1, Math.min(Delays.LIMIT, Math.round(spans.getAsDouble() * stretch)));
  }
}
