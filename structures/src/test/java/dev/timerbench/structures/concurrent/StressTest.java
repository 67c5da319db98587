package dev.timerbench.structures.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressTest {
  private static final int THREADS = 4;
  private static final int OPERATIONS = 10_000_000;

  private final List<CountedAlarm> alarms =
      Stream.generate(CountedAlarm::new).limit(500).toList();
  private final AtomicLong clock = new AtomicLong();
  private final AtomicInteger finished = new AtomicInteger();
  private volatile boolean shuttingDown;

  @ParameterizedTest
  @CsvSource({"PER_THREAD,lazy-wheel", "BUCKETS,go-heap", "GLOBAL,hashed-wheel"})
  @Timeout(120)
  void everyStartEndsExactlyOnce(Sharding sharding, String structure) {
    ShardedTimers timers = ShardedTimersTest.timers(sharding, structure);
    Together.run(IntStream.range(0, THREADS)
        .<Runnable>mapToObj(seed -> () -> work(timers, new SplittableRandom(seed)))
        .toArray(Runnable[]::new));

    assertThat(alarms).allSatisfy(alarm -> {
      assertThat(alarm.unsettled()).isZero();
      assertThat(alarm.fired).hasPositiveValue();
      assertThat(alarm.stopped).hasPositiveValue();
      assertThat(alarm.stop()).isFalse();
    });
  }

  /** The last thread to do its share shuts down under the others, which work on until refused. */
  private void work(ShardedTimers timers, SplittableRandom random) {
    try {
      TimerShard shard = timers.join();
      for (long done = 1; ; done++) {
        shard = operate(timers, shard, random);
        if (done == OPERATIONS / THREADS && finished.incrementAndGet() == THREADS) {
          shuttingDown = true;
          CountedAlarm.shutDown(timers);
        }
      }
    } catch (IllegalStateException refused) {
      assertThat(shuttingDown)
          .as("refused only after the shutdown: %s", refused)
          .isTrue();
    }
  }

  private TimerShard operate(ShardedTimers timers, TimerShard shard, SplittableRandom random) {
    CountedAlarm alarm = alarms.get(random.nextInt(alarms.size()));
    int choice = random.nextInt(10_000);
    if (choice < 6000) {
      long now = clock.get();
      alarm.startIn(shard, now, now + random.nextInt(-2, 40));
    } else if (choice < 9600) {
      alarm.countedStop();
    } else if (choice < 9900) {
      shard.runDue(clock.incrementAndGet());
    } else if (choice < 9998) {
      timers.runDue(clock.get());
    } else {
      timers.leave(shard);
      return timers.join();
    }
    return shard;
  }
}
