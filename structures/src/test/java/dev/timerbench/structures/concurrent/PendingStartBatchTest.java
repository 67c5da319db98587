package dev.timerbench.structures.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The test plays both parts: the leader, which sleeps for a tick, and a caller, which starts
 * meanwhile.
 */
class PendingStartBatchTest {
  /** So many that the last stays in the batch. */
  private static final int BUSY = 1000;

  private static final long TICK_NS = 1_000_000;

  private final ServiceShards shards =
      new ServiceShards(TimerService.defaultStructure(), Sharding.GLOBAL, TICK_NS);
  private final TimerShard shard = shards.current();
  private final ServiceClock clock = new ServiceClock(TICK_NS, this::read, _ -> {});
  private long nowNs;
  private int readings;

  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 200, 1000, 5000})
  void fewStartsInAShortSleepAreATickLaterAndNoneIsEarly(int starts) {
    duringShortSleep(() -> start(starts, 10));
    assertThat(runDue(10)).isZero();
    int onTime = runDue(11);
    assertThat(onTime)
        .isGreaterThanOrEqualTo(starts - starts / PendingStartBatch.STARTS_PER_LEFTOVER);
    assertThat(onTime + runDue(12)).isEqualTo(starts);
  }

  @Test
  void aBusyShardReadsTheClockForFewOfItsStarts() {
    duringShortSleep(() -> start(5000, 10));
    assertThat(readings).isLessThan(500);
  }

  @Test
  void aThreadThatIsRunningTasksDelaysNoDeadline() {
    duringShortSleep(() -> start(BUSY, 1000));
    nowNs = 3 * TICK_NS / 2;
    start(BUSY, 10);
    nowNs = 500 * TICK_NS;
    assertThat(runDue(12)).isEqualTo(BUSY);
  }

  @Test
  void aBatchedResetKeepsTheOldDeadlineFromFiring() {
    CountedAlarm alarm = start(1, 2).get(0);
    duringShortSleep(() -> {
      start(BUSY, 1000);
      assertThat(startBatched(alarm, 50)).isTrue();
      assertThat(runDue(2)).isZero();
    });
    assertThat(runDue(52)).isOne();
  }

  @Test
  void aBatchedStartCanBeStoppedAndStillGetsItsDeadline() {
    CountedAlarm stopped = new CountedAlarm();
    duringShortSleep(() -> {
      start(BUSY, 1000);
      startBatched(stopped, 5);
      assertThat(stopped.stop()).isTrue();
      assertThat(shard.deadlineOf(stopped)).isBetween(5 * TICK_NS, 6 * TICK_NS);
    });
    assertThat(runDue(7)).isZero();
  }

  @Test
  void anIdThatIsUsedAgainDoesNotTakeTheDelayOfAStoppedStart() {
    duringShortSleep(() -> {
      start(BUSY, 1000).forEach(Alarm::stop);
      CountedAlarm brief = new CountedAlarm();
      startBatched(brief, 1000);
      brief.stop();
      CountedAlarm next = new CountedAlarm();
      do {
        next.stop();
        shard.startAt(next, nowNs, 5 * TICK_NS);
      } while (next.id != brief.id);
    });
    assertThat(runDue(5)).isOne();
  }

  private int runDue(long tick) {
    return shard.runDue(tick * TICK_NS);
  }

  /** Runs the caller half a tick into the driver's sleep, which ends just after the tick. */
  private void duringShortSleep(Runnable caller) {
    shard.startAt(
        new Alarm() {
          @Override
          protected void fire() {}
        },
        0,
        TICK_NS);
    clock.sleep(shards, _ -> {
      runDue(1);
      nowNs = TICK_NS / 2;
      caller.run();
      nowNs = TICK_NS + 1;
    });
  }

  private List<CountedAlarm> start(int count, long delayTicks) {
    List<CountedAlarm> alarms = Stream.generate(CountedAlarm::new).limit(count).toList();
    alarms.forEach(alarm -> shard.startAfter(alarm, delayTicks * TICK_NS, clock));
    return alarms;
  }

  private boolean startBatched(Alarm alarm, long delayTicks) {
    int before = readings;
    boolean wasPending = shard.startAfter(alarm, delayTicks * TICK_NS, clock);
    assertThat(readings).as("readings of the clock").isEqualTo(before);
    return wasPending;
  }

  private long read() {
    readings++;
    return nowNs;
  }
}
