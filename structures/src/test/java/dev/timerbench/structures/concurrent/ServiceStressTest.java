package dev.timerbench.structures.concurrent;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Structures;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** On the real clock, with callers so busy that their starts are batched. */
class ServiceStressTest {
  private static final int THREADS = 3;
  private static final int TIMERS_EACH = 200_000;

  private final Semaphore ended = new Semaphore(0);
  private final LongAccumulator leastLateNs = new LongAccumulator(Math::min, Long.MAX_VALUE);

  @ParameterizedTest
  @EnumSource
  @Timeout(60)
  void everyTimerEndsOnceAndNoneFiresEarly(Sharding sharding) throws InterruptedException {
    try (TimerService service =
        TimerService.open(Structures.catalog().parse("lazy-wheel"), sharding)) {
      Together.run(IntStream.range(0, THREADS)
          .<Runnable>mapToObj(seed -> () -> call(service, new SplittableRandom(seed)))
          .toArray(Runnable[]::new));
      ended.acquire(THREADS * TIMERS_EACH);
      assertThat(service.shutdown()).isEmpty();
    }
    assertThat(ended.availablePermits()).isZero();
    assertThat(leastLateNs.get()).isNotNegative();
  }

  private void call(TimerService service, SplittableRandom random) {
    Alarm[] recent = new Alarm[1000];
    for (int i = 0; i < TIMERS_EACH; i++) {
      int place = random.nextInt(recent.length);
      if (recent[place] != null && recent[place].stop()) {
        ended.release();
      }
      long delayUs = random.nextInt(3000);
      long dueNs = System.nanoTime() + MICROSECONDS.toNanos(delayUs);
      Runnable task = () -> {
        leastLateNs.accumulate(System.nanoTime() - dueNs);
        ended.release();
      };
      recent[place] = service.schedule(task, delayUs, MICROSECONDS);
    }
  }
}
