package dev.timerbench.harness.config.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.experiment.tape.play.FiringCallback;
import dev.timerbench.harness.experiment.tape.play.Player;
import dev.timerbench.harness.experiment.tape.play.Position;
import dev.timerbench.harness.experiment.tape.play.PreludePlayer;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.contract.CheckedQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LongSummaryStatistics;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PresetsTest {
  /** What a second lap does, on an exact structure under the reference model. */
  private static final class Census implements TimerQueue {
    final CheckedQueue queue;
    final LongSummaryStatistics pending = new LongSummaryStatistics();
    long starts;
    long resets;
    long stops;
    long expiries;

    Census(CheckedQueue queue) {
      this.queue = queue;
    }

    @Override
    public boolean start(int id, long deadline) {
      boolean wasPending = queue.start(id, deadline);
      starts += wasPending ? 0 : 1;
      resets += wasPending ? 1 : 0;
      return wasPending;
    }

    @Override
    public boolean stop(int id) {
      stops++;
      assertThat(queue.stop(id)).isTrue();
      return true;
    }

    @Override
    public int advance(long now, IntConsumer expired) {
      pending.accept(queue.size());
      int fired = queue.advance(now, expired);
      expiries += fired;
      return fired;
    }

    @Override
    public long nextWakeup() {
      return queue.nextWakeup();
    }

    @Override
    public long now() {
      return queue.now();
    }

    @Override
    public int size() {
      return queue.size();
    }
  }

  static Stream<Arguments> presetsAndSizes() {
    return Profiles.presets().keySet().stream()
        .flatMap(name -> Stream.of(1, 37, 20_000).map(timers -> Arguments.of(name, timers)));
  }

  @ParameterizedTest
  @MethodSource("presetsAndSizes")
  void holdsExactlyTheStatedTimersAlsoWhereTheTapeWraps(String preset, int timers) {
    Tape tape = tape(preset, timers, 1);
    Census census = secondLap("binary-heap", tape);
    assertThat(census.pending.getMin()).isEqualTo(timers);
    assertThat(census.pending.getMax()).isEqualTo(timers);
    assertThat(census.expiries).isEqualTo(tape.lap().expiries());
    assertThat(census.starts + census.resets + census.stops + census.expiries)
        .isEqualTo(tape.lap().events())
        .isGreaterThan(tape.clock() == Clock.WAKEUP ? 120_000 : 1000);
    assertThat(tape.ids()).isLessThan(timers * 3 / 2 + 1000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"expiry", "reset", "wide", "burst", "tcp"})
  void anIdRestsUntilALateStructureHasFiredIt(String preset) {
    Tape tape = tape(preset, 500, 1);
    Census late = secondLap("linux-wheel", tape);
    assertThat(late.resets).isEqualTo(secondLap("binary-heap", tape).resets);
  }

  @ParameterizedTest
  @CsvSource({
    "expiry, 1, 0",
    "cancel, 0.05, 0",
    "reset, 0.5, 8",
    "fixed, 0.5, 0",
    "kafka-purgatory, 0.079, 0"
  })
  void timersMeetTheStatedFates(String preset, double shareThatFire, double resetsPerTimer) {
    Census census = secondLap("binary-heap", tape(preset, 5000, 1));
    assertThat((double) census.expiries / census.starts).isCloseTo(shareThatFire, within(0.01));
    assertThat((double) census.resets / census.starts).isCloseTo(resetsPerTimer, within(0.05));
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 50_000})
  void eventsComeAtTheStatedRateWhateverTheNumberOfTimers(int timers) {
    Workload stretched = Profiles.presets().get("expiry").withEventsPerTick(16);
    Census census = secondLap("binary-heap", Generator.generate(stretched, timers, 0, 1));
    assertThat(2.0 * census.starts / census.pending.getCount()).isCloseTo(16, withinPercentage(3));
  }

  @ParameterizedTest
  @CsvSource({
    "expiry, 20_000, 10_000",
    "cancel, 40_000, 15_750",
    "reset, 20_000, 71_250",
    "fixed, 10_000, 7_500",
    "cache-ttl, 8_000_640_000, 2_267_251_200"
  })
  void timesAreRealSoTheRateFollowsTheTimers(String preset, long longestDelay, double meanLife) {
    for (int timers : new int[] {10, 5000}) {
      Tape tape = tape(preset, timers, 1);
      assertThat(tape.longestDelay()).isEqualTo(longestDelay);
      assertThat((double) secondLap("binary-heap", tape).starts
              / (double) tape.lap().ticks())
          .isCloseTo(timers / meanLife, withinPercentage(2));
    }
  }

  @Test
  void thePreludeArmsTheWorkloadsOwnDelaysInTheirOwnOrder() {
    Ops prelude = tape("kafka-purgatory", 1000, 1).prelude();
    assertThat(IntStream.range(0, prelude.length())
            .mapToLong(prelude::get)
            .dropWhile(op -> Ops.kind(op) != Ops.WAIT)
            .filter(op -> Ops.kind(op) == Ops.ARM)
            .map(prelude::ticks))
        .hasSizeBetween(970, 1000)
        .containsOnly(200L);
  }

  @Test
  void theStatedShareIsStoppedEvenWhereDelaysAreAFewTicks() {
    Workload workload =
        WorkloadAxis.STOPPED.apply(Profiles.presets().get("expiry").withEventsPerTick(16), 0.95);
    Census census = secondLap("binary-heap", Generator.generate(workload, 10, 0, 1));
    assertThat((double) census.expiries / census.starts).isCloseTo(0.05, within(0.01));
  }

  @Test
  void fewTimersCannotReachAHighRate() {
    Workload busy = Profiles.presets().get("expiry").withEventsPerTick(1000);
    assertThat(Generator.reachesRate(busy, 100, 1)).isFalse();
    assertThat(Generator.reachesRate(busy, 10_000, 1)).isTrue();
  }

  @Test
  void theSeedDecidesTheTape(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("tape");
    tape("tcp", 100, 1).write(file);
    assertThat(words(Tape.read(file)))
        .isEqualTo(words(tape("tcp", 100, 1)))
        .isNotEqualTo(words(tape("tcp", 100, 2)));
  }

  private static long[] words(Tape tape) {
    Ops ops = tape.tracks().get(0).ops();
    return IntStream.range(0, ops.length()).mapToLong(ops::get).toArray();
  }

  private static Tape tape(String preset, int timers, long seed) {
    return Generator.generate(Profiles.presets().get(preset), timers, 0, seed);
  }

  private static Census secondLap(String spec, Tape tape) {
    CheckedQueue queue =
        new CheckedQueue(Structures.catalog().parse(spec), tape.ids(), tape.longestDelay());
    Position position = PreludePlayer.play(tape, queue);
    Player.untimed(queue, position, new FiringCallback(null)).playFor(tape.lap().ticks());
    Census census = new Census(queue);
    Player.untimed(census, position, new FiringCallback(null))
        .playFor(tape.lap().ticks());
    queue.audit();
    return census;
  }
}
