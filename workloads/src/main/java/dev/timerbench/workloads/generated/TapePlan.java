package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The tracks that a workload needs, and the length of a lap.
 *
 * <p>A track must outlast its longest life. With 10 ms requests beside 24 h sessions, one track
 * would be a day of requests. So lifetime buckets share a track only while it stays within a budget
 * of events, and the next ones begin another.
 */
record TapePlan(SteadyState state, long extraRest, List<TrackPlan> tracks) {
  /** Keeps a tape, and the work of making it, within a 4 GB heap. */
  static final int MAX_OPERATIONS = 130_000_000;

  /** Enough that a branch predictor cannot learn a track. */
  private static final double MIN_EVENTS = 1 << 17;

  /**
   * With Clock.EVERY_TICK this many ticks also suffice, as such sparse events are not predicted.
   */
  private static final double MIN_TICKS = 1 << 22;

  /**
   * If a track is longer than a lap, the lap has this many events per pending timer. A lap that
   * misses a cascade of all the long timers then leaves out at most one move in this many events.
   */
  private static final double EVENTS_PER_TIMER = 32;

  private static final double MAX_OWNER_BYTES = 2e9;

  /** Returns a plan with no track longer than a lap has to be, or shorter ones if those fit. */
  static TapePlan of(SteadyState state, long extraRest) {
    List<LifetimeBucket> buckets = LifetimeBucket.allOf(state, extraRest);
    double budget = Math.max(4 * MIN_EVENTS, EVENTS_PER_TIMER * state.timers);
    TapePlan plan = within(budget, buckets, state, extraRest);
    while (plan.operations() > MAX_OPERATIONS && budget > state.timers) {
      budget /= 2;
      plan = within(budget, buckets, state, extraRest);
    }
    return plan;
  }

  static TapePlan oneTrack(SteadyState state) {
    return within(Double.POSITIVE_INFINITY, LifetimeBucket.allOf(state, 0), state, 0);
  }

  private static TapePlan within(
      double budget, List<LifetimeBucket> buckets, SteadyState state, long extraRest) {
    List<List<LifetimeBucket>> groups = group(buckets, budget, state.workload.clock());
    List<TrackPlan> tracks = new ArrayList<>();
    for (List<LifetimeBucket> group : groups) {
      LifetimeBucket slowest = group.getLast();
      double ticks = Math.max(slowest.minTicks(), minTicks(state));
      if (ticks > (double) TimerActionSorter.MAX_TICKS / 2) {
        throw new TapeTooLargeException(
            "kind " + (slowest.sample().index() + 1) + " would take over 2^53 ticks to show"
                + " in its right share; use a coarser tick, or more timers");
      }
      double pending =
          groups.size() == 1 ? state.timers : TrackPlan.sum(group, LifetimeBucket::pending);
      tracks.add(TrackPlan.of(group, (long) Math.ceil(ticks), pending, state.workload.burst()));
    }
    return new TapePlan(state, extraRest, tracks);
  }

  /** Buckets also stay together if separating them would save less than half of their events. */
  private static List<List<LifetimeBucket>> group(
      List<LifetimeBucket> buckets, double budget, Clock clock) {
    List<List<LifetimeBucket>> groups = new ArrayList<>();
    double eventsPerTick = 0;
    double eventsApart = 0;
    for (LifetimeBucket bucket : buckets.stream()
        .sorted(Comparator.comparingDouble(LifetimeBucket::minTicks))
        .toList()) {
      double eventsAlone = bucket.eventsPerTick() * bucket.minTicks();
      eventsPerTick += bucket.eventsPerTick();
      eventsApart += eventsAlone;
      if (groups.isEmpty()
          || clock.work(eventsPerTick * bucket.minTicks(), bucket.minTicks())
              > Math.max(budget, 2 * eventsApart)) {
        groups.add(new ArrayList<>());
        eventsPerTick = bucket.eventsPerTick();
        eventsApart = eventsAlone;
      }
      groups.getLast().add(bucket);
    }
    return groups;
  }

  private static double minTicks(SteadyState state) {
    double ticks = MIN_EVENTS / state.eventsPerTick();
    return state.workload.clock() == Clock.EVERY_TICK ? Math.min(ticks, MIN_TICKS) : ticks;
  }

  long lapTicks() {
    double wanted = Math.min(
        (double) tracks.getLast().ticks(), EVENTS_PER_TIMER * state.timers / state.eventsPerTick());
    long round = tracks.getFirst().ticks();
    return round * (long) Math.ceil(wanted / (double) round);
  }

  double operations() {
    return tracks.stream().mapToDouble(TrackPlan::operations).sum();
  }

  boolean fits(double maxOperations) {
    double ids = state.timers
        + state.sum(kind ->
            state.startsPerTick(kind) * (double) Tape.rest((long) kind.meanLife(), extraRest));
    return operations() <= maxOperations
        && ids <= 0.9 * Ops.ID_LIMIT
        && ids * state.workload.ownerBytesOr(0) <= MAX_OWNER_BYTES;
  }
}
