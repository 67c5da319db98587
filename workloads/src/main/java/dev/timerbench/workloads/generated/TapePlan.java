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
 * would be a day of requests. So bands share a track only while it stays within a budget of events,
 * and the next ones begin another.
 */
record TapePlan(SteadyState state, long extraRest, List<TrackPlan> tracks) {
  /** Keeps a tape, and the work of making it, within a 4 GB heap. */
  static final int MAX_OPERATIONS = 130_000_000;

  /** Enough that a branch predictor cannot learn a track. */
  private static final double LEAST_EVENTS = 1 << 17;

  /** On a clock that ticks, this many ticks are as good: events so far apart are not predicted. */
  private static final double LEAST_TICKS = 1 << 22;

  /**
   * Where tracks outlast a lap, it has this many events for each pending timer. Missing a cascade
   * of all the long timers then costs one move for so many events, at most.
   */
  private static final double EVENTS_PER_TIMER = 32;

  private static final double MOST_OWNER_BYTES = 2e9;

  /** Returns a plan with no track longer than a lap has to be, or shorter ones if those fit. */
  static TapePlan of(SteadyState state, long extraRest) {
    List<Band> bands = Band.allOf(state, extraRest);
    double budget = Math.max(4 * LEAST_EVENTS, EVENTS_PER_TIMER * state.timers);
    TapePlan plan = within(budget, bands, state, extraRest);
    while (plan.operations() > MAX_OPERATIONS && budget > state.timers) {
      budget /= 2;
      plan = within(budget, bands, state, extraRest);
    }
    return plan;
  }

  static TapePlan oneTrack(SteadyState state) {
    return within(Double.POSITIVE_INFINITY, Band.allOf(state, 0), state, 0);
  }

  private static TapePlan within(
      double budget, List<Band> bands, SteadyState state, long extraRest) {
    List<List<Band>> groups = group(bands, budget, state.workload.clock());
    List<TrackPlan> tracks = new ArrayList<>();
    for (List<Band> group : groups) {
      Band slowest = group.get(group.size() - 1);
      double ticks = Math.max(slowest.leastTicks(), leastTicks(state));
      if (ticks > (double) Timeline.MAX_TICKS / 2) {
        throw new TapeTooLargeException(
            "kind " + (slowest.sample().index() + 1) + " would take over 2^53 ticks to show"
                + " in its right share; use a coarser tick, or more timers");
      }
      double pending = groups.size() == 1 ? state.timers : TrackPlan.sum(group, Band::pending);
      tracks.add(TrackPlan.of(group, (long) Math.ceil(ticks), pending, state.workload.burst()));
    }
    return new TapePlan(state, extraRest, tracks);
  }

  /** Bands also stay together if parting them would save less than half of their events. */
  private static List<List<Band>> group(List<Band> bands, double budget, Clock clock) {
    List<List<Band>> groups = new ArrayList<>();
    double eventsPerTick = 0;
    double eventsApart = 0;
    for (Band band :
        bands.stream().sorted(Comparator.comparingDouble(Band::leastTicks)).toList()) {
      double eventsAlone = band.eventsPerTick() * band.leastTicks();
      eventsPerTick += band.eventsPerTick();
      eventsApart += eventsAlone;
      if (groups.isEmpty()
          || clock.work(eventsPerTick * band.leastTicks(), band.leastTicks())
              > Math.max(budget, 2 * eventsApart)) {
        groups.add(new ArrayList<>());
        eventsPerTick = band.eventsPerTick();
        eventsApart = eventsAlone;
      }
      groups.get(groups.size() - 1).add(band);
    }
    return groups;
  }

  private static double leastTicks(SteadyState state) {
    double ticks = LEAST_EVENTS / state.eventsPerTick();
    return state.workload.clock() == Clock.EVERY_TICK ? Math.min(ticks, LEAST_TICKS) : ticks;
  }

  long lapTicks() {
    double wanted = Math.min(
        (double) tracks.get(tracks.size() - 1).ticks(),
        EVENTS_PER_TIMER * state.timers / state.eventsPerTick());
    long round = tracks.get(0).ticks();
    return round * (long) Math.ceil(wanted / (double) round);
  }

  double operations() {
    return tracks.stream().mapToDouble(TrackPlan::operations).sum();
  }

  boolean fits(double mostOperations) {
    double ids = state.timers
        + state.sum(kind ->
            state.startsPerTick(kind) * (double) Tape.rest((long) kind.meanLife(), extraRest));
    return operations() <= mostOperations
        && ids <= 0.9 * Ops.ID_LIMIT
        && ids * state.workload.ownerBytesOr(0) <= MOST_OWNER_BYTES;
  }
}
