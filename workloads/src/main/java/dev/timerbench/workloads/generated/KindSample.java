package dev.timerbench.workloads.generated;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * Sampled lives of one kind of timer, shortest first, each with its share of the kind's starts. The
 * rates and the tape both come from these, however rare a life is.
 *
 * @param index the kind's place in its workload
 */
record KindSample(int index, TimerKind kind, List<Draw> draws, double meanLife, double meanEvents) {
  /** The longest lives are dropped, up to about this share of the pending timers. */
  private static final double TAIL_SHARE = 0.001;

  /** Lives within this factor of the cut are kept, so a bounded distribution loses none. */
  private static final double TAIL_MARGIN = 1.1;

  /** A life that {@link TimerLifeSampler#draw} can repeat from its seed. */
  record Draw(long seed, long length, int events, boolean fires, double share) {
    Draw normalised(double total) {
      return new Draw(seed, length, events, fires, share / total);
    }
  }

  /** Each life starts at one of {@code starts}, which matters only if deadlines are rounded. */
  static KindSample of(
      int index,
      TimerKind kind,
      int size,
      TimerLifeSampler sampler,
      long[] starts,
      SplittableRandom seeds) {
    List<Draw> draws = new ArrayList<>(size);
    while (draws.size() < size) {
      long seed = seeds.nextLong();
      sampler.draw(kind, seed, starts[draws.size() % starts.length]);
      if (kind.periods() > 1 && draws.size() % kind.periods() > 0) {
        sampler.draw(kind, seed, sampler.end);
      }
      draws.add(
          new Draw(seed, sampler.length(), sampler.events(), !sampler.stopped, sampler.weight));
    }
    draws.sort(Comparator.comparingLong(Draw::length));
    cutTail(draws);
    double total = weightedSum(draws, draw -> 1);
    draws.replaceAll(draw -> draw.normalised(total));
    return new KindSample(
        index, kind, draws, weightedSum(draws, Draw::length), weightedSum(draws, Draw::events));
  }

  double shareThatFire() {
    return weightedSum(draws, draw -> draw.fires() ? 1 : 0);
  }

  static double weightedSum(List<Draw> draws, ToDoubleFunction<Draw> value) {
    double sum = 0;
    for (Draw draw : draws) {
      sum += draw.share() * value.applyAsDouble(draw);
    }
    return sum;
  }

  private static void cutTail(List<Draw> sorted) {
    int last = sorted.size();
    for (double tail = TAIL_SHARE * weightedSum(sorted, Draw::length); tail >= 0; ) {
      Draw draw = sorted.get(--last);
      tail -= draw.share() * (double) draw.length();
    }
    double longest = TAIL_MARGIN * (double) sorted.get(last).length();
    sorted.removeIf(draw -> (double) draw.length() > longest);
  }
}
