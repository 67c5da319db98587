package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import dev.timerbench.workloads.generated.KindSample.Draw;
import dev.timerbench.workloads.generated.TimerActionSorter.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.util.MathArrays;

/**
 * Writes a track that holds its planned number of timers on every tick, also where one round meets
 * the next.
 *
 * <p>Timers' lives are laid end to end, wrapping around the track once per pending timer. So starts
 * are staggered, and only the very last life has to be cut to fit.
 */
final class TrackWriter {
  private record Choice(KindSample sample, long seed, long length) {}

  /** A timer that is pending at the end of a round, and when it was last armed. */
  private record WrappedTimer(int timer, long armedAt) {}

  private final TrackPlan plan;
  private final long ticks;
  private final long extraRest;
  private final TimerLifeSampler sampler;
  private final TimerActionSorter actions;
  private final IdPool pool;
  private final List<WrappedTimer> wrapped = new ArrayList<>();

  // By timer. Until a timer has an id, its entry in ids holds ~kind.
  private long[] delays = {};
  private long[] heldUntil = {};
  private int[] ids = {};
  private int timers;

  private long lastTick;
  private int length = 1;

  TrackWriter(TrackPlan plan, SteadyState state, long extraRest, RandomGenerator random) {
    this.plan = plan;
    this.ticks = plan.ticks();
    this.extraRest = extraRest;
    sampler = state.newSampler();
    actions = new TimerActionSorter(ticks - 1, plan.operations());
    pool = new IdPool(ticks, state.kinds.size());
    makeRoom((int) (1.02 * plan.lives()));
    List<Choice> choices = new ArrayList<>();
    int[] order = choose(state, choices);
    if (order.length > 0) {
      MathArrays.shuffle(order, random);
      layEndToEnd(choices, order);
    }
    actions.sort();
    actions.forEach(this::assignId);
  }

  /** Returns how many ids it uses; none if its lives are too rare to happen even once. */
  int ids() {
    return pool.ids();
  }

  /** Returns the kind of each of its ids. */
  IntStream kinds() {
    return IntStream.range(0, ids()).map(pool::kindOf);
  }

  /** Returns the track with its ids renamed, and adds the timers that it starts with. */
  Track write(IntUnaryOperator rename, PreludeWriter prelude) {
    for (WrappedTimer timer : wrapped) {
      prelude.add(
          rename.applyAsInt(ids[timer.timer()]),
          ticks - timer.armedAt(),
          delay(timer.timer(), timer.armedAt()));
    }
    Ops.Builder ops = new Ops.Builder(length);
    actions.forEach((tick, action, timer) -> {
      if (action != Action.RELEASE_ID) {
        ops.waitUntil(tick);
        int id = rename.applyAsInt(ids[timer]);
        if (action == Action.STOP) {
          ops.stop(id);
        } else {
          ops.arm(id, delay(timer, tick));
        }
      }
    });
    ops.waitUntil(ticks);
    return new Track(ops.build(), ticks);
  }

  private long delay(int timer, long armedAt) {
    return sampler.deadline(armedAt, delays[timer]) - armedAt;
  }

  /**
   * Lists the draws, and returns each one's index as many times as it happens in a round. Fractions
   * carry over to the next longer draw, so the totals are exact and not random.
   */
  private int[] choose(SteadyState state, List<Choice> choices) {
    IntStream.Builder order = IntStream.builder();
    double due = 0.5;
    for (LifetimeBucket bucket : plan.buckets().stream()
        .sorted(Comparator.comparingInt(bucket -> bucket.sample().index()))
        .toList()) {
      double runs = state.startsPerTick(bucket.sample())
          * (double) ticks
          / bucket.sample().kind().runLength();
      for (Draw draw : bucket.draws()) {
        for (due += runs * draw.share(); due >= 1; due--) {
          order.add(choices.size());
        }
        choices.add(new Choice(bucket.sample(), draw.seed(), draw.length()));
      }
    }
    return order.build().toArray();
  }

  /** With less than one timer pending, it goes round once and leaves a gap after each life. */
  private void layEndToEnd(List<Choice> choices, int[] order) {
    double rounds = Math.max(1, plan.pending());
    long roundsLeft = (long) rounds;
    long lastRoundTicks = (long) (rounds % 1 * (double) ticks);
    // A life and the unused time after it must fit in one round, or it would overlap itself.
    long longestLife = Tape.longestLifeWithin(ticks - 1, extraRest);
    double afterGap = 0;
    long start = 0;
    for (int next = 0; ; next = (next + 1) % order.length) {
      Choice choice = choices.get(order[next]);
      for (int period = 0; period < choice.sample().kind().runLength(); period++) {
        long lastEnd = Math.min(roundsLeft, 2) * ticks + lastRoundTicks;
        if (start >= lastEnd) {
          return;
        }
        sampler.draw(choice.sample().kind(), choice.seed(), start);
        sampler.cutAt(Math.min(lastEnd, start + longestLife));
        addLife(choice.sample().index());
        afterGap += plan.pending() < 1 ? (double) choice.length() / plan.pending() : 0;
        start = Math.max(sampler.end, (long) afterGap);
        roundsLeft -= start / ticks;
        start %= ticks;
      }
    }
  }

  private void addLife(int kind) {
    if (timers == ids.length) {
      makeRoom(timers + timers / 4 + 16);
    }
    int timer = timers++;
    delays[timer] = sampler.delay;
    heldUntil[timer] = sampler.end + Tape.rest(sampler.length(), extraRest);
    ids[timer] = heldUntil[timer] >= ticks ? pool.reserve(kind, sampler.armTimes[0]) : ~kind;
    long lastArming = 0;
    for (int arm = 0; arm < sampler.arms; arm++) {
      addAction(sampler.armTimes[arm], Action.ARM, timer);
      lastArming = sampler.armTimes[arm] < ticks ? sampler.armTimes[arm] : lastArming;
    }
    if (sampler.stopped) {
      addAction(sampler.end, Action.STOP, timer);
    }
    addAction(heldUntil[timer], Action.RELEASE_ID, timer);
    if (sampler.end > ticks || (sampler.end == ticks && sampler.stopped)) {
      wrapped.add(new WrappedTimer(timer, lastArming));
    }
  }

  private void addAction(long time, Action action, int timer) {
    actions.add(time < ticks ? time : time - ticks, action, timer);
  }

  private void makeRoom(int capacity) {
    if (capacity > TapePlan.MAX_OPERATIONS) {
      throw new TapeTooLargeException("its timers end far sooner than planned");
    }
    delays = Arrays.copyOf(delays, capacity);
    heldUntil = Arrays.copyOf(heldUntil, capacity);
    ids = Arrays.copyOf(ids, capacity);
  }

  /** Also counts the operations, so that a long track is built without copying. */
  private void assignId(long tick, Action action, int timer) {
    if (action == Action.RELEASE_ID) {
      pool.release(ids[timer]);
      return;
    }
    if (ids[timer] < 0) {
      ids[timer] = pool.take(~ids[timer], heldUntil[timer]);
    }
    length += tick > lastTick ? 2 : 1;
    lastTick = tick;
  }
}
