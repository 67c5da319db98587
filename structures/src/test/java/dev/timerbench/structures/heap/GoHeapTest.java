package dev.timerbench.structures.heap;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Oracle;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoHeapTest {
  @ParameterizedTest
  @ValueSource(strings = {"a", "edge"})
  void matchesTheGoRuntimeRowForRow(String script) {
    GoHeap heap = (GoHeap) Structures.create("go-heap:reuse=true", 0, 0);
    List<String> rows = new ArrayList<>();
    for (Oracle.Row row : Oracle.script(script)) {
      int fired = heap.advance(row.time(), id -> {});
      int wasPending = row.applyTo(heap) ? 1 : 0;
      GoShard.State state = heap.shard(0).state();
      rows.add(LongStream.of(
              rows.size() + 1,
              fired,
              wasPending,
              state.length(),
              state.zombies(),
              state.minWhenHeap(),
              state.minWhenModified())
          .mapToObj(value -> String.valueOf(value == TimerQueue.NEVER ? 0 : value))
          .collect(joining(",")));
    }
    assertThat(rows).isEqualTo(Oracle.lines("go-heap-state-" + script + ".expected.csv"));
  }

  @Test
  void aNewTimerLeavesTheZombieOfItsIdAlone() {
    GoHeap heap = (GoHeap) Structures.create("go-heap", 3, 0);
    IntStream.range(0, 3).forEach(id -> heap.start(id, 7_200_000 + id));
    heap.stop(1);
    heap.start(1, 40);
    assertThat(heap.shard(0).state()).isEqualTo(new GoShard.State(4, 1, 40, TimerQueue.NEVER));
  }

  @Test
  void zombiesAreBoundedByTheIdsEvenWithNoCheck() {
    GoHeap heap = (GoHeap) Structures.create("go-heap", 100, 0);
    heap.start(0, 1);
    for (int step = 0; step < 100_000; step++) {
      heap.stop(1 + step % 99);
      heap.start(1 + step % 99, 1000 + step);
      assertThat(heap.shard(0).state().length()).isLessThan(350);
    }
    assertThat(heap.advance(1_000_000, id -> {})).isEqualTo(100);
  }

  @Test
  void zombiesAreBoundedByAQuarterOnlyAfterACheck() {
    GoHeap heap = (GoHeap) Structures.create("go-heap", 1000, 0);
    IntStream.range(0, 1000).forEach(id -> heap.start(id, 1000 + id));
    IntStream.range(1, 251).forEach(heap::stop);
    heap.advance(1, id -> {});
    assertThat(heap.shard(0).state().zombies()).isEqualTo(250);

    IntStream.range(251, 1000).forEach(heap::stop);
    assertThat(heap.shard(0).state().zombies()).isEqualTo(999);
    heap.advance(2, id -> {});
    assertThat(heap.shard(0).state().zombies()).isZero();
  }
}
