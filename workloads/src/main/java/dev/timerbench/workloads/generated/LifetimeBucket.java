package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.KindSample.Draw;
import java.util.ArrayList;
import java.util.List;

/**
 * The sampled lives of one kind of timer whose lengths are within a factor of two. They always go
 * on the same track.
 *
 * @param draws shortest first
 * @param minTicks the shortest track that can hold them
 */
record LifetimeBucket(
    KindSample sample,
    List<Draw> draws,
    double startsPerTick,
    double eventsPerTick,
    double pending,
    double minTicks) {

  /**
   * A track has a whole number of lives. It is long enough that one more or less changes a kind's
   * rate and population by at most one part in this many.
   */
  private static final int RESOLUTION = 256;

  /** With bursts, a life's length depends on when it starts, so more are needed to average out. */
  private static final int RESOLUTION_IN_BURSTS = 4096;

  static List<LifetimeBucket> allOf(SteadyState state, long extraRest) {
    List<LifetimeBucket> buckets = new ArrayList<>();
    for (KindSample sample : state.kinds) {
      List<Draw> draws = sample.draws();
      for (int from = 0, to = 1; to <= draws.size(); to++) {
        if (to == draws.size() || draws.get(to).length() >= 2 * draws.get(from).length()) {
          buckets.add(of(state, sample, draws.subList(from, to), extraRest));
          from = to;
        }
      }
    }
    return buckets;
  }

  private static LifetimeBucket of(
      SteadyState state, KindSample sample, List<Draw> draws, long extraRest) {
    long life = draws.getLast().length() + state.workload.burst();
    double ticksForResolution = (state.workload.burst() == 0 ? RESOLUTION : RESOLUTION_IN_BURSTS)
        * (double) sample.kind().runLength()
        * Math.max((double) life, sample.meanLife())
        / state.pending(sample);
    double rate = state.startsPerTick(sample);
    return new LifetimeBucket(
        sample,
        draws,
        rate * KindSample.weightedSum(draws, draw -> 1),
        rate * KindSample.weightedSum(draws, Draw::events),
        rate * KindSample.weightedSum(draws, Draw::length),
        Math.max((double) (life + Tape.rest(life, extraRest) + 1), ticksForResolution));
  }

  long longestLife() {
    return draws.getLast().length();
  }
}
