package dev.timerbench.structures.adaptive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.contract.CheckedQueue;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Loads larger than the contract suite's, which reach the sweep, postponement, the long ring and a
 * full heap. They change every few thousand steps, and the reference model checks each call.
 */
class ChangingLoadTest {
  private static final int PHASES = 30;
  private static final long[] ORIGINS = {0, (1L << 29) - 3000, 1_800_000_000_000L, (1L << 62) - 5};

  private static final class CallbackFailure extends RuntimeException {}

  private SplittableRandom random = new SplittableRandom(0);
  private int ids;
  private int stopPercent;
  private int callbackPercent;
  private long leastDelay;
  private long delaySpread;
  private long rounding;

  static Stream<Arguments> runs() {
    return LongStream.range(0, 12)
        .mapToObj(seed -> Arguments.of(seed % 4 == 3 ? "lazy-wheel" : "adaptive", seed));
  }

  @ParameterizedTest
  @MethodSource("runs")
  void keepsTheContract(String name, long seed) {
    random = new SplittableRandom(seed);
    CheckedQueue queue = new CheckedQueue(Structures.catalog().parse(name), 0, 1);
    queue.advance(ORIGINS[random.nextInt(ORIGINS.length)], id -> {});
    for (int phase = 0; phase < PHASES; phase++) {
      playPhase(queue);
      queue.audit();
    }
    queue.advance(TimerQueue.NEVER - 1, id -> {});
    assertThat(queue.audit()).isEqualTo(TimerQueue.NEVER);
  }

  private void playPhase(CheckedQueue queue) {
    int oldIds = ids;
    ids = 1 << random.nextInt(17);
    if (random.nextBoolean()) {
      for (int id = ids; id < oldIds; id++) {
        queue.stop(id);
      }
    }
    stopPercent = pick(0, 10, 50, 90);
    callbackPercent = pick(0, 0, 50);
    leastDelay = random.nextBoolean() ? 1 : 1L << pick(8, 12, 14, 20, 28, 40, 47);
    delaySpread = 1L << pick(0, 4, 8, 11, 13, 15, 21, 29, 48);
    rounding = pick(1, 1, 1000);
    int callsPerAdvance = pick(1, 1, 10, 100, 5000);
    long longestStep = 1L << pick(1, 1, 5, 12, 20, 30);
    for (int calls = 5000 + 2 * ids; calls > 0; calls--) {
      startOrStop(queue);
      if (random.nextInt(callsPerAdvance) == 0) {
        long until = queue.now() + random.nextLong(longestStep);
        advance(queue, random.nextBoolean() ? until : Math.min(until, queue.nextWakeup()));
      }
    }
  }

  private void advance(CheckedQueue queue, long to) {
    try {
      queue.advance(to, id -> {
        if (random.nextInt(100) < callbackPercent) {
          startOrStop(queue);
          queue.nextWakeup();
          if (random.nextInt(200) == 0) {
            throw new CallbackFailure();
          }
        }
      });
    } catch (CallbackFailure _) {
      // What is still due fires in the next advance.
    }
  }

  private void startOrStop(CheckedQueue queue) {
    int id = random.nextInt(ids);
    if (random.nextInt(100) < stopPercent) {
      queue.stop(id);
    } else {
      long deadline = queue.now() + leastDelay + random.nextLong(delaySpread);
      queue.start(
          id, random.nextInt(20_000) == 0 ? TimerQueue.NEVER : deadline / rounding * rounding);
    }
  }

  private int pick(int... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
