package dev.timerbench.harness.experiment.tape.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.structures.Structures;
import dev.timerbench.structures.contract.CheckedQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.TimerKind;
import dev.timerbench.workloads.generated.Workload;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
  @ParameterizedTest
  @EnumSource(Clock.class)
  void tracksOfDifferentLengthsKeepTheirOwnTimes(Clock clock) {
    CheckedQueue queue = new CheckedQueue(Structures.catalog().parse("binary-heap"), 2, 10);
    List<String> fired = new ArrayList<>();
    FiringCallback firings = new FiringCallback(Owners.of(2, 200));
    firings.watchWith(id -> fired.add(id + "@" + queue.now()));
    Player player =
        Player.untimed(queue, new Position(List.of(every(3, 0), every(7, 1)), clock, 0), firings);

    player.playFor(8);
    assertThat(queue.now()).isEqualTo(8);
    player.playFor(8);
    assertThat(fired).containsExactly("0@2", "0@5", "1@6", "0@8", "0@11", "1@13", "0@14");
    assertThat(player.calls()).isEqualTo(9);
    assertThat(firings.idSum()).isEqualTo(2);
  }

  /** The hashed wheel would need hours to follow the prelude of such a load tick by tick. */
  @ParameterizedTest
  @ValueSource(strings = {"hierarchical-wheel", "hashed-wheel"})
  void theNumberPendingHoldsOverLapsOfSeveralTracks(String structure) {
    Workload load = new Workload(
        "",
        List.of(kind(1e9, 10), kind(1e5, 100_000), kind(0.01, 1_000_000_000_000L)),
        Clock.WAKEUP,
        0,
        0,
        null);
    Tape tape = Generator.generate(load, 30_000, 0, 1);
    assertThat(tape.tracks()).hasSize(3);
    CheckedQueue queue =
        new CheckedQueue(Structures.catalog().parse(structure), tape.ids(), tape.longestDelay());
    FiringCallback firings = new FiringCallback(null);
    Player player = Player.untimed(queue, PreludePlayer.play(tape, queue), firings);
    for (int part = 0; part < 10; part++) {
      player.playFor(tape.lap().ticks() / 5);
      assertThat(queue.size()).isBetween(30_000 - 3, 30_000 + 3);
    }
    queue.audit();
    assertThat(player.calls() + firings.count())
        .isCloseTo(2 * tape.lap().events(), withinPercentage(2));
  }

  @Test
  void anOwnerGivesItsIdHoweverOftenItIsTouched() {
    Owners owners = Owners.of(3, 70);
    assertThat(List.of(2, 0, 2, 1, 2)).allMatch(id -> owners.touch(id) == id);
  }

  private static Track every(int ticks, int id) {
    Ops.Builder ops = new Ops.Builder(2);
    ops.arm(id, ticks - 1);
    ops.waitFor(ticks);
    return new Track(ops.build(), ticks);
  }

  private static TimerKind kind(double share, long delay) {
    return new TimerKind(share, new Delays.Fixed(delay), 0.5, null, 0, null, 0);
  }
}
