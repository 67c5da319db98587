package dev.timerbench.structures.wheel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Oracle;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinuxWheelTest {
  private record Firing(int id, long deadline, long time) {}

  @Test
  void placesTimersAsTheKernelDoes() {
    assertThat(Oracle.lines("linux-wheel-vectors.csv")).hasSize(620).allSatisfy(line -> {
      long[] cells =
          Arrays.stream(line.split(",", -1)).mapToLong(Long::parseLong).toArray();
      int level = LinuxBuckets.level(cells[1], cells[0]);
      long expiry = LinuxBuckets.expiry(cells[1], cells[0], level);
      assertThat(new long[] {cells[0], cells[1], level, LinuxBuckets.index(expiry, level), expiry})
          .isEqualTo(cells);
    });
  }

  @ParameterizedTest
  @CsvSource({"a,true", "a,false", "edge,true", "edge,false"})
  void firesAsTheKernelDoes(String script, boolean everyTick) {
    TimerQueue wheel = Structures.create("linux-wheel", 0, 0);
    Map<Integer, Long> deadlines = new HashMap<>();
    List<Firing> firings = new ArrayList<>();
    IntConsumer record = id -> firings.add(new Firing(id, deadlines.get(id), wheel.now()));
    for (Oracle.Row row : Oracle.script(script)) {
      while (wheel.now() < row.time()) {
        wheel.advance(
            everyTick ? wheel.now() + 1 : Math.min(row.time(), wheel.nextWakeup()), record);
      }
      row.applyTo(wheel);
      row.deadline().ifPresent(deadline -> deadlines.put(row.id(), deadline));
    }
    while (wheel.size() > 0) {
      wheel.advance(wheel.nextWakeup(), record);
    }
    assertThat(firings.stream()
            .sorted(Comparator.comparingLong(Firing::time).thenComparingInt(Firing::id))
            .map(firing -> firing.id() + "," + firing.deadline() + "," + firing.time()))
        .isEqualTo(Oracle.lines("linux-trace-" + script + ".expected.csv"));
  }

  @Test
  void requeuesPastTheCutoffWhereTheKernelFiresEarly() {
    TimerQueue wheel = Structures.create("linux-wheel", 1, 0);
    long deadline = 5 * LinuxBuckets.CUTOFF + 7;
    wheel.start(0, deadline);
    while (wheel.size() > 0) {
      wheel.advance(wheel.nextWakeup(), id -> {});
    }
    assertThat(wheel.now()).isEqualTo(5 * LinuxBuckets.CUTOFF + (1 << 24));
  }
}
