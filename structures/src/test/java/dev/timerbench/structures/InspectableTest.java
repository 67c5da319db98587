package dev.timerbench.structures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InspectableTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "unordered-list",
        "sorted-list",
        "binary-heap",
        "quad-heap",
        "go-heap",
        "go-heap:shards=3,reuse=true",
        "simple-wheel",
        "hashed-wheel:slots=8",
        "hierarchical-wheel",
        "hierarchical-wheel:levels=3x2x100",
        "linux-wheel",
        "red-black-tree"
      })
  void itsPartsHoldEachPendingTimerOnceWithItsDeadline(String spec) {
    TimerQueue queue = Structures.create(spec, 20, 512);
    Map<Integer, Long> pending = new HashMap<>();
    Random random = new Random(1);
    for (int step = 0; step < 1000; step++) {
      int id = random.nextInt(20);
      switch (random.nextInt(4)) {
        case 0 -> queue.advance(queue.now() + random.nextInt(40), pending::remove);
        case 1 -> {
          queue.stop(id);
          pending.remove(id);
        }
        default -> {
          long deadline = queue.now() + random.nextInt(1, 513);
          queue.start(id, deadline);
          pending.put(id, deadline);
        }
      }
      List<Part.Entry> live = ((Inspectable) queue)
          .parts().stream()
              .flatMap(InspectableTest::entries)
              .filter(entry -> entry.flag() != Part.Flag.ZOMBIE)
              .toList();
      assertThat(live)
          .extracting(Part.Entry::id)
          .containsExactlyInAnyOrderElementsOf(pending.keySet());
      assertThat(live)
          .allMatch(entry ->
              entry.flag() == Part.Flag.MODIFIED || entry.deadline() == pending.get(entry.id()));
    }
  }

  private static Stream<Part.Entry> entries(Part part) {
    return switch (part) {
      case Part.Row row -> row.entries().stream();
      case Part.Heap heap -> heap.entries().stream();
      case Part.SearchTree tree -> tree.entries().values().stream();
      case Part.Wheel wheel -> wheel.occupied().values().stream().flatMap(List::stream);
    };
  }
}
