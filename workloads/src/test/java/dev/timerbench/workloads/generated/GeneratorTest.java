package dev.timerbench.workloads.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
  private static final long HOUR = 3_600_000;
  private static final long DAY = 24 * HOUR;

  /** A kind that can be told by its delays, with its means worked out by hand. */
  private record Known(TimerKind kind, long least, long most, double life, double events) {
    /** With a skew of 0 kinds are alike among the starts, and with 1 among those pending. */
    static Known random(SplittableRandom random, long least, double skew) {
      long most = random.nextBoolean() ? least : least * 3 / 2;
      double delay = (double) (least + most) / 2;
      double stopped = new double[] {0, 0.5, 0.95, 0.999_999, 1}[random.nextInt(5)];
      double resets = new double[] {0, 0, 0.5, 8}[random.nextInt(4)];
      Delays stopAfter = random.nextBoolean() ? null : new Delays.Uniform(1, 3);
      double life = resets * delay / 2
          + stopped * (stopAfter == null ? delay / 2 : 2)
          + (1 - stopped) * delay;
      double share = Math.pow(10, random.nextDouble(2, 5)) / Math.pow(life, skew);
      TimerKind kind = new TimerKind(
          share,
          new Delays.Uniform(least, most),
          stopped,
          stopAfter,
          resets,
          null,
          random.nextInt(5) == 0 ? 20 : 0);
      return new Known(kind, least, most, life, resets + 2);
    }
  }

  /** What the timers with some delays do, in a second round of each track. */
  private record Seen(double pending, double eventsPerTick) {
    static Seen on(Tape tape, LongPredicate delays) {
      double pending = 0;
      double rate = 0;
      long[] armedAt = new long[tape.ids()];
      long[] armedFor = new long[tape.ids()];
      for (Track track : tape.tracks()) {
        Ops ops = track.ops();
        long now = 0;
        for (long action = 0; action < 2L * ops.length(); action++) {
          long op = ops.get((int) (action % ops.length()));
          int id = Ops.id(op);
          if (Ops.kind(op) == Ops.WAIT) {
            now += ops.ticks(op);
            continue;
          }
          if (action >= ops.length() && armedFor[id] > 0 && delays.test(armedFor[id])) {
            boolean fired = armedAt[id] + armedFor[id] <= now;
            pending += (double) Math.min(armedFor[id], now - armedAt[id]) / (double) track.ticks();
            rate += (fired || Ops.kind(op) == Ops.STOP ? 2.0 : 1.0) / (double) track.ticks();
          }
          armedAt[id] = now;
          armedFor[id] = ops.ticks(op);
        }
      }
      return new Seen(pending, rate);
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eachKindOfARandomMixHasItsShareOfThePendingAndItsRate(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double skew = random.nextInt(3) / 2.0;
    List<Known> kinds = new ArrayList<>(List.of(Known.random(random, 10, skew)));
    for (long least = 100; least <= 100_000_000; least *= 10) {
      if (random.nextInt(3) == 0 || (least == 100_000_000 && seed % 2 == 0)) {
        kinds.add(Known.random(random, least, skew));
      }
    }
    int timers = (int) Math.pow(10, random.nextDouble(4.3));
    Tape tape = Generator.generate(
        mix(kinds.stream().map(Known::kind).toArray(TimerKind[]::new)), timers, 0, seed);

    double lives =
        kinds.stream().mapToDouble(known -> known.kind().share() * known.life()).sum();
    for (Known known : kinds) {
      double starts = timers * known.kind().share() / lives;
      Seen seen = Seen.on(tape, delay -> delay >= known.least() && delay <= known.most());
      assertThat(seen.pending()).isCloseTo(starts * known.life(), withinPercentage(10));
      assertThat(seen.eventsPerTick()).isCloseTo(starts * known.events(), withinPercentage(10));
    }
    assertThat(tape.longestDelay()).isEqualTo(kinds.getLast().most());
    assertThat(length(tape)).isLessThan(8_000_000);
  }

  @Test
  void rareDayLongSessionsAreMostOfThosePending() {
    Tape tape = Generator.generate(mix(fixed(500_000, 10), fixed(1, DAY)), 9140, 0, 1);
    Seen sessions = Seen.on(tape, delay -> delay == DAY);
    assertThat(sessions.pending()).isCloseTo(8640, withinPercentage(1));
    assertThat(sessions.eventsPerTick()).isCloseTo(2e-4, withinPercentage(1));
    assertThat(Seen.on(tape, delay -> delay == 10).eventsPerTick())
        .isCloseTo(100, withinPercentage(1));
    assertThat(tape.longestDelay()).isEqualTo(DAY);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void hourLongTimersAmongKeepAlivesAreThereOnEverySeed(long seed) {
    Workload load = mix(fixed(2000, 200).withResets(100), fixed(1, HOUR));
    assertThat(Seen.on(Generator.generate(load, 500, 0, seed), delay -> delay == HOUR)
            .pending())
        .isCloseTo(0.15 * 500, withinPercentage(2));
  }

  @Test
  void aKindThatIsBothRareAndShortIsOnTheTape() {
    Tape tape = Generator.generate(mix(fixed(1, 1000), fixed(1e-8, 10)), 1000, 0, 1);
    assertThat(Seen.on(tape, delay -> delay == 10).eventsPerTick())
        .isCloseTo(2e-8, withinPercentage(1));
  }

  /** The mean wait is 10 e^(sigma^2 / 2) = 900 ticks, and most of that is in one draw of 100. */
  @Test
  void aLongTailWithinOneKindIsOnTheTape() {
    Delays wait = new Delays.LogNormal(10, 3);
    Tape tape = Generator.generate(
        mix(new TimerKind(1, new Delays.Fixed(1L << 36), 1, wait, 0, null, 0)), 9000, 0, 1);
    assertThat(Seen.on(tape, delay -> true).eventsPerTick()).isCloseTo(20, withinPercentage(5));
    assertThat(length(tape)).isLessThan(4_000_000);
  }

  @Test
  void aLapThatLongTimersOutlastHasTimeForSweepsOfThemAll() {
    Tape tape = Generator.generate(mix(fixed(1000, 10), fixed(1, DAY)), 200_000, 0, 1);
    assertThat(tape.lap().events()).isGreaterThanOrEqualTo(32L * 200_000);
    assertThat(length(tape)).isLessThan(2_000_000);
  }

  @Test
  void startsKeepTheirSharesAcrossTracksWhenDeadlinesComeInBursts() {
    TimerKind answered =
        new TimerKind(1, new Delays.Fixed(30_000), 1, new Delays.Fixed(900), 0, null, 0);
    Workload load = new Workload(
        "", List.of(fixed(1, 10), answered, fixed(1e-4, DAY)), Clock.WAKEUP, 0, 1000, null);
    Tape tape = Generator.generate(load, 10_000, 0, 1);
    assertThat(Seen.on(tape, delay -> delay >= DAY).eventsPerTick()
            / Seen.on(tape, delay -> delay < 30_000).eventsPerTick())
        .isCloseTo(1e-4, withinPercentage(3));
  }

  @Test
  void aRareLongKindDoesNotLengthenTheLapOfAClockThatTicks() {
    Workload load = new Workload(
        "", List.of(fixed(1, 200), fixed(0.001, 2 * HOUR)), Clock.EVERY_TICK, 0, 0, null);
    assertThat(Generator.generate(load, 1, 0, 1).lap().ticks()).isLessThan(5_000_000);
  }

  @Test
  void aRateThatStopsOfOneTickCannotReachIsNotClaimed() {
    TimerKind answered =
        new TimerKind(1, new Delays.Fixed(30_000), 1, new Delays.Fixed(50), 0, null, 0);
    assertThat(Generator.reachesRate(mix(answered).withEventsPerTick(1000), 10, 1))
        .isFalse();
    assertThat(Generator.reachesRate(mix(answered).withEventsPerTick(2), 10, 1)).isTrue();
  }

  @Test
  void anIdKeepsToOneKind() {
    Tape tape = Generator.generate(mix(fixed(1, 40), fixed(1, 900).withStopped(1)), 100, 0, 1);
    long[] delays = new long[tape.ids()];
    Ops ops = tape.tracks().get(0).ops();
    assertThat(IntStream.range(0, ops.length())
            .mapToLong(ops::get)
            .filter(op -> Ops.kind(op) == Ops.ARM)
            .map(op -> delays[Ops.id(op)] |= ops.ticks(op))
            .distinct())
        .containsExactlyInAnyOrder(40L, 900L);
  }

  @Test
  void aLoadThatCannotFitIsRefusedWithTheLargestSizeThatWould() {
    Workload load = mix(fixed(1, 30_000).withResets(1000));
    assertThatThrownBy(() -> Generator.generate(load, 1_000_000, 0, 1))
        .isInstanceOf(TapeTooLargeException.class)
        .hasMessageContaining("up to 100,000 timers would fit");
    assertThat(List.of(100_000, 110_000))
        .map(size -> TapePlan.of(SteadyState.of(load, size, 1), 0).fits(TapePlan.MAX_OPERATIONS))
        .containsExactly(true, false);
  }

  @Test
  void aTapeWithTheWrongSharesIsCaught() {
    Tape tape = Generator.generate(mix(fixed(1, 50)), 100, 0, 1);
    TapeAudit audit = new TapeAudit(tape.prelude(), tape.tracks(), new int[tape.ids()], 2);
    for (Workload other : List.of(
        mix(fixed(1, 50), fixed(1e-6, DAY)),
        mix(fixed(1, 40)),
        mix(fixed(1, 52)),
        mix(fixed(1, 100).withStopped(1)))) {
      assertThatThrownBy(() -> audit.check(SteadyState.of(other, 100, 1)))
          .isInstanceOf(TapeMismatchException.class);
    }
  }

  private static long length(Tape tape) {
    return tape.tracks().stream().mapToLong(track -> track.ops().length()).sum();
  }

  private static TimerKind fixed(double share, long delay) {
    return new TimerKind(share, new Delays.Fixed(delay), 0, null, 0, null, 0);
  }

  private static Workload mix(TimerKind... kinds) {
    return new Workload("", List.of(kinds), Clock.WAKEUP, 0, 0, null);
  }
}
