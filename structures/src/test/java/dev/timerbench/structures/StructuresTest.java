package dev.timerbench.structures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StructuresTest {
  static Stream<String> names() {
    return Structures.catalog().types().stream().map(StructureType::name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "heap | unknown structure 'heap'; choose from unordered-list, sorted-list",
        "hashed-wheel:size=4 | unknown option 'size'; choose from slots, sorted",
        "binary-heap:arity=4 | it has no options",
        "hashed-wheel:slots=1000 | slots must be a power of two from 1 to 16777216, not '1000'",
        "hashed-wheel:slots=33554432 | slots must be a power of two",
        "hashed-wheel:slots | slots must be a power of two",
        "hashed-wheel:slots=2,slots=4 | given twice",
        "sorted-list:search=middle | must be head or tail",
        "go-heap:shards=0 | from 1 to 1024",
        "hierarchical-wheel:levels=60x1 | sizes of 2 or more",
        "hierarchical-wheel:levels=65536x65536x65536x65536 | a range of 2^62"
      })
  void refusesABadSpecWithTheChoices(String spec, String message) {
    assertThatThrownBy(() -> Structures.create(spec, 1, 1))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readsSpecsAsPeopleTypeThem() {
    assertThat(Structures.catalog().parse(" Hashed-Wheel: Slots = 8, sorted=TRUE "))
        .hasToString("hashed-wheel:slots=8,sorted=true");
  }

  @ParameterizedTest
  @MethodSource("names")
  void refusesToAdvanceFromACallback(String name) {
    TimerQueue queue = Structures.create(name, 1, 10);
    queue.start(0, 1);
    assertThatThrownBy(() -> queue.advance(5, id -> queue.advance(6, other -> {})))
        .isInstanceOf(IllegalStateException.class);
    assertThat(queue.now()).isEqualTo(5);
  }

  @ParameterizedTest
  @MethodSource("names")
  void neverDoesNotFireEvenOnTheLastTick(String name) {
    TimerQueue queue = Structures.create(name, 1, 100);
    List<Integer> fired = new ArrayList<>();
    queue.advance(TimerQueue.NEVER - 100, fired::add);
    queue.start(0, TimerQueue.NEVER - 50);
    queue.start(1, TimerQueue.NEVER);
    queue.advance(TimerQueue.NEVER, fired::add);
    queue.start(2, 0);
    queue.advance(TimerQueue.NEVER, fired::add);
    assertThat(fired).containsExactly(0);
    assertThat(queue.size()).isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("names")
  void refusesAnIdPastTheLimit(String name) {
    assertThatThrownBy(() -> Structures.create(name, 1, 100).start(TimerQueue.ID_LIMIT, 1))
        .isInstanceOf(IllegalArgumentException.class);
  }

  /** What is not allocated cannot pile up, so this also bounds the memory of stopped timers. */
  @ParameterizedTest
  @MethodSource("names")
  void allocatesNothingInASteadyState(String name) {
    TimerQueue queue = Structures.create(name, 100, 1 << 21);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    SplittableRandom random = new SplittableRandom(1);
    IntConsumer ignore = id -> {};
    long before = 0;
    for (int round = 0; round < 2; round++) {
      before = threads.getCurrentThreadAllocatedBytes();
      for (int step = 0; step < 200_000; step++) {
        queue.start(0, queue.now() + 1_000_000 - 2L * step);
        queue.start(1, queue.now() + 1000 + step);
        queue.start(2, queue.now() + 2_000_000);
        queue.stop(2);
        queue.start(3 + random.nextInt(97), queue.now() + random.nextInt(100));
        queue.advance(queue.now() + 1, ignore);
      }
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(16_384);
  }

  /** One that skipped the probe would also skip whatever the probe costs its rivals. */
  @ParameterizedTest
  @MethodSource("names")
  void tellsItsProbeOfEachStartStopAndExpiry(String name) {
    long[] work = {0};
    TimerQueue queue = counting(name, 2, work);
    for (Runnable call : List.<Runnable>of(
        () -> queue.start(0, 5000),
        () -> queue.start(1, 6000),
        () -> queue.start(1, 7000),
        () -> queue.stop(0),
        () -> queue.advance(10_000, id -> {}))) {
      work[0] = 0;
      call.run();
      assertThat(work[0]).isPositive();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "adaptive",
        "binary-heap",
        "go-heap",
        "hashed-wheel",
        "hierarchical-wheel",
        "lazy-wheel",
        "linux-wheel",
        "red-black-tree"
      })
  void aResetCostsNoMoreThanALogarithmOfThePopulation(String name) {
    int timers = 20_000;
    long[] work = {0};
    TimerQueue queue = counting(name, timers, work);
    int rounds = 20;
    for (int round = 0; round < rounds; round++) {
      for (int id = 0; id < timers; id++) {
        queue.start(id, queue.now() + 5000);
        queue.start(id, queue.now() + 10_000);
      }
      assertThat(queue.advance(queue.now() + 20, id -> {})).isZero();
    }
    assertThat(work[0] / (2L * rounds * timers)).isLessThan(60);
  }

  private static TimerQueue counting(String name, int timers, long[] work) {
    return Structures.catalog().parse(name).create(timers, 10_000, new Probe() {
      @Override
      public void count(Work kind, int units) {
        work[0] += units;
      }
    });
  }
}
