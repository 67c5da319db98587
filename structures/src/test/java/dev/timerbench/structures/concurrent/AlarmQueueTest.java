package dev.timerbench.structures.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Design;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AlarmQueueTest {
  private static final long TICKS_PER_TRIM = 100;

  @Test
  void aStructureThatRunsOutOfMemoryAtAnyPointLosesNoAlarm() {
    SplittableRandom random = new SplittableRandom(1);
    TimerShard shard = shard(failing(random));
    List<CountedAlarm> alarms = Stream.generate(CountedAlarm::new).limit(20).toList();
    long now = 0;
    for (; now < 5000; now++) {
      alarms.get(random.nextInt(alarms.size())).startIn(shard, now, now + random.nextInt(30));
      shard.runDue(now);
    }
    for (; shard.nextWakeup() != TimerQueue.NEVER; now = shard.nextWakeup()) {
      shard.runDue(now);
    }
    assertThat(alarms).allSatisfy(alarm -> {
      assertThat(alarm.unsettled()).isZero();
      assertThat(alarm.fired).hasPositiveValue();
    });
  }

  @Test
  void aPeakOfStoppedAlarmsIsForgottenAndTheOthersAreKept() {
    TimerShard shard = shard(Structures.catalog().parse("adaptive"));
    List<CountedAlarm> alarms = Stream.generate(CountedAlarm::new).limit(50_000).toList();
    for (int i = 0; i < alarms.size(); i++) {
      alarms.get(i).startIn(shard, 0, i % 1000 == 999 ? 9000 : 5000);
    }
    shard.runDue(TICKS_PER_TRIM);
    for (int i = 0; i < alarms.size(); i++) {
      if (i % 1000 != 999) {
        alarms.get(i).countedStop();
      }
    }

    assertThat(shard.nextWakeup()).isEqualTo(2 * TICKS_PER_TRIM);
    shard.runDue(2 * TICKS_PER_TRIM);
    assertThat(shard.nextWakeup()).isGreaterThan(5000);
    assertThat(alarms.getLast().id).isLessThan(50);
    assertThat(alarms.getLast().stop()).isTrue();
    assertThat(shard.runDue(9000)).isEqualTo(49);
  }

  @Test
  void aPeakOfAlarmsWithNoDelayIsTrimmedToo() {
    TimerShard shard = shard(Structures.catalog().parse("adaptive"));
    Stream.generate(CountedAlarm::new).limit(5000).forEach(alarm -> shard.startAt(alarm, 0, 0));
    assertThat(shard.runDue(0)).isEqualTo(5000);
    assertThat(shard.nextWakeup()).isEqualTo(TICKS_PER_TRIM);
    shard.runDue(TICKS_PER_TRIM);
    assertThat(shard.nextWakeup()).isEqualTo(TimerQueue.NEVER);
  }

  private static TimerShard shard(Spec structure) {
    return new TimerShard(new AlarmQueue(structure, 0, 100, 1, TICKS_PER_TRIM));
  }

  /** Returns a structure that forgets every timer and throws, on one call in 50. */
  private static Spec failing(SplittableRandom random) {
    Design design = Design.exact("failing", Family.OTHER, "Fails", Guarantees.Order.DEADLINE, _ -> {
      TimerQueue heap = Structures.create("binary-heap", 0, 0);
      return (TimerQueue) Proxy.newProxyInstance(
          TimerQueue.class.getClassLoader(),
          new Class<?>[] {TimerQueue.class},
          (_, method, arguments) -> {
            if (random.nextInt(50) == 0) {
              heap.advance(TimerQueue.NEVER, _ -> {});
              throw new OutOfMemoryError();
            }
            return method.invoke(heap, arguments);
          });
    });
    return new Catalog(List.of(design)).parse("failing");
  }
}
