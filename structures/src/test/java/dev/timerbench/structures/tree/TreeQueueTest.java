package dev.timerbench.structures.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeQueueTest {
  @Test
  void slackLetsNearbyTimersShareAWakeup() {
    TimerQueue tree = Structures.create("red-black-tree:slack=50", 3, 0);
    tree.start(0, 10);
    tree.start(1, 60);
    tree.start(2, 61);
    assertThat(tree.nextWakeup()).isEqualTo(60);
    assertThat(tree.advance(60, id -> {})).isEqualTo(2);
    assertThat(tree.nextWakeup()).isEqualTo(111);
  }

  @ParameterizedTest
  @CsvSource({"1299,1000", "1300,1300", "701,1000", "700,700"})
  void lazyDropsAResetOfUnder300TicksEitherWay(long resetTo, long firesAt) {
    TimerQueue tree = Structures.create("red-black-tree:lazy=300", 1, 0);
    tree.start(0, 1000);
    tree.start(0, resetTo);
    assertThat(tree.nextWakeup()).isEqualTo(firesAt);
  }

  @Test
  void staysBalancedThroughRisingDeadlinesAndRandomStops() {
    int timers = 4095;
    int[] comparisons = {0};
    TimerQueue tree = Structures.catalog().parse("red-black-tree").create(timers, 0, new Probe() {
      @Override
      public void count(Work work, int units) {
        comparisons[0] += work == Work.COMPARISON ? units : 0;
      }
    });
    SplittableRandom random = new SplittableRandom(1);
    int deepest = 0;
    for (int step = 1; step < 100_000; step++) {
      comparisons[0] = 0;
      tree.start(random.nextInt(timers), random.nextBoolean() ? step : random.nextInt(step));
      deepest = Math.max(deepest, comparisons[0]);
    }
    assertThat(deepest).isBetween(12, 2 * 12);
  }
}
