package dev.timerbench.structures.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShardedTimersTest {
  private final CountedAlarm alarm = new CountedAlarm();

  static ShardedTimers timers(Sharding sharding, String structure) {
    return new ShardedTimers(sharding, Structures.catalog().parse(structure), 2, 100);
  }

  static Stream<String> structures() {
    return Structures.catalog().types().stream().map(StructureType::name);
  }

  @ParameterizedTest
  @CsvSource({"GLOBAL,1", "BUCKETS,64", "PER_THREAD,100"})
  void dealsShardsToAHundredWorkers(Sharding sharding, int shards) {
    ShardedTimers timers = timers(sharding, "binary-heap");
    assertThat(Stream.generate(timers::join).limit(100).distinct()).hasSize(shards);
  }

  @ParameterizedTest
  @MethodSource("structures")
  void sleepingUntilEachWakeupFiresADelayFarBeyondTheHintAndNeverEarly(String structure) {
    ShardedTimers timers = timers(Sharding.PER_THREAD, structure);
    alarm.startIn(timers.join(), 0, 50_000);
    long now = 0;
    while (alarm.fired.get() == 0) {
      assertThat(timers.nextWakeup()).isGreaterThan(now);
      now = timers.nextWakeup();
      timers.runDue(now);
    }
    assertThat(now).isBetween(50_000L, 57_000L);
  }

  @ParameterizedTest
  @MethodSource("structures")
  void aShortDelayAfterALongIdleSpellIsOnTime(String structure) {
    ShardedTimers timers = timers(Sharding.GLOBAL, structure);
    alarm.startIn(timers.join(), 3_600_000, 3_600_010);
    assertThat(timers.runDue(3_600_009)).isZero();
    assertThat(timers.runDue(3_600_011)).isOne();
  }

  @Test
  void aResetFromAnotherShardLeavesTheAlarmWhereItIs() {
    ShardedTimers timers = timers(Sharding.PER_THREAD, "binary-heap");
    TimerShard owner = timers.join();
    TimerShard other = timers.join();
    alarm.startIn(owner, 0, 50);
    assertThat(other.start(alarm, 0, 5)).isTrue();
    assertThat(owner.nextWakeup()).isEqualTo(5);
    assertThat(other.runDue(5)).isZero();
    assertThat(owner.runDue(5)).isOne();
    assertThat(alarm.stop()).isFalse();
  }

  @Test
  void aRetiredShardHandsOverAndTheLastOneWaitsForANewWorker() {
    ShardedTimers timers = timers(Sharding.PER_THREAD, "binary-heap");
    TimerShard first = timers.join();
    TimerShard second = timers.join();
    alarm.startIn(first, 0, 7);
    timers.leave(first);
    assertThat(second.nextWakeup()).isEqualTo(7);
    assertThatThrownBy(() -> first.start(new CountedAlarm(), 0, 1))
        .isInstanceOf(IllegalStateException.class);
    timers.leave(second);
    assertThat(timers.join().runDue(7)).isOne();
  }

  @Test
  void aStoppedAlarmIsLetGoAtOnce() {
    TimerShard shard = timers(Sharding.GLOBAL, "binary-heap").join();
    for (int round = 0; round < 20; round++) {
      alarm.countedStop();
      assertThat(shard.isEmpty()).isTrue();
      alarm.startIn(shard, 0, 9);
    }
    assertThat(shard.runDue(9)).isOne();
  }

  @Test
  void anAlarmThatIsDueCanStillBeStoppedOrReset() {
    TimerShard shard = timers(Sharding.GLOBAL, "binary-heap").join();
    CountedAlarm postponed = new CountedAlarm();
    shard.start(
        new Alarm() {
          @Override
          protected void fire() {
            alarm.countedStop();
            postponed.startIn(shard, 5, 9);
          }
        },
        0,
        1);
    alarm.startIn(shard, 0, 2);
    postponed.startIn(shard, 0, 2);
    assertThat(shard.runDue(5)).isOne();
    assertThat(alarm.stopped).hasValue(1);
    assertThat(shard.runDue(9)).isOne();
    assertThat(postponed.started).hasValue(1);
  }

  @Test
  @Timeout(10)
  void callbacksRunOutsideTheLock() {
    TimerShard shard = timers(Sharding.GLOBAL, "binary-heap").join();
    alarm.startIn(shard, 0, 9);
    Alarm waitsForAnotherThread = new Alarm() {
      @Override
      protected void fire() {
        Together.run(alarm::countedStop);
      }
    };
    shard.start(waitsForAnotherThread, 0, 1);
    shard.runDue(1);
    assertThat(alarm.stopped).hasValue(1);
  }
}
