package dev.timerbench.harness.experiment.tape.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.structures.Probe;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.TimerKind;
import dev.timerbench.workloads.generated.Workload;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What came before on a tape must neither help nor hinder a structure. */
class IdReuseTest {
  /** Room for a fresh id for every start. */
  private static final int IDS = 200_000;

  /** Gives each new timer an id that has never been used. */
  private static final class FreshIds implements TimerQueue {
    private final TimerQueue queue;
    private final int[] fresh = new int[IDS];
    private final int[] original = new int[IDS];
    private int used;

    FreshIds(TimerQueue queue) {
      this.queue = queue;
    }

    @Override
    public boolean start(int id, long deadline) {
      if (fresh[id] == 0) {
        fresh[id] = ++used;
        original[used] = id;
      }
      return queue.start(fresh[id], deadline);
    }

    @Override
    public boolean stop(int id) {
      boolean wasPending = queue.stop(fresh[id]);
      fresh[id] = 0;
      return wasPending;
    }

    @Override
    public int advance(long now, IntConsumer expired) {
      return queue.advance(now, id -> fresh[original[id]] = 0);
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

  static Stream<Arguments> structuresAndTapes() {
    return Stream.of("tcp", "cancel", "reset", "kafka-purgatory").flatMap(preset -> {
      Tape tape = Generator.generate(Profiles.presets().get(preset), 300, 0, 1);
      return Structures.catalog().types().stream()
          .map(StructureType::name)
          .map(name -> Arguments.of(name, preset, tape));
    });
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("structuresAndTapes")
  void aStructureDoesTheSameWorkAsWithFreshIds(String structure, String preset, Tape tape) {
    assertThat(workPerEvent(structure, tape, false))
        .as(preset)
        .isCloseTo(workPerEvent(structure, tape, true), withinPercentage(3));
  }

  /** It has queues for the first 256 delays, which the oldest pending timers would use up. */
  @Test
  void theUsualDelayGetsADurationQueue() {
    TimerKind requests = new TimerKind(100_000, new Delays.Fixed(50), 0, null, 0, null, 0);
    TimerKind sessions = new TimerKind(1, new Delays.Uniform(1, 86_400_000), 0, null, 0, null, 0);
    Workload load = new Workload("", List.of(requests, sessions), Clock.WAKEUP, 0, 0, null);
    assertThat(workPerEvent("duration-queues", Generator.generate(load, 10_000, 0, 1), false))
        .isLessThan(2);
  }

  private static double workPerEvent(String structure, Tape tape, boolean freshIds) {
    long[] work = {0};
    TimerQueue counted = Structures.catalog()
        .parse(structure)
        .create(IDS, tape.longestDelay(), new Probe() {
          @Override
          public void count(Work kind, int units) {
            work[0] += units;
          }
        });
    TimerQueue queue = freshIds ? new FreshIds(counted) : counted;
    Position position = PreludePlayer.play(tape, queue);
    work[0] = 0;
    Player.untimed(queue, position, new FiringCallback(null)).playFor(tape.lap().ticks());
    return (double) work[0] / (double) tape.lap().events();
  }
}
