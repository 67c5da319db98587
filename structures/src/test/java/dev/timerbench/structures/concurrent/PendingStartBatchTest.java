package dev.timerbench.structures.concurrent;

import static dev.timerbench.structures.concurrent.ServiceClock.TICK_NS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The test plays both parts: the driver, which sleeps for a tick, and a caller, which starts
 * meanwhile.
 */
class PendingStartBatchTest {
  /** So many that the last stays in the batch. */
  private static final int BUSY = 1000;

  private final ShardedTimers timers = ShardedTimersTest.timers(Sharding.PER_THREAD, "lazy-wheel");
  private final TimerShard target = timers.join();
  private final TimerShard shard = timers.join();
  private final ServiceClock clock = new ServiceClock(this::read, thread -> {});
  private long nowNs;
  private int readings;

  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 200, 1000, 5000})
  void fewStartsInAShortSleepAreATickLaterAndNoneIsEarly(int starts) {
    duringShortSleep(() -> start(starts, 10));
    assertThat(timers.runDue(10)).isZero();
    int onTime = timers.runDue(11);
    assertThat(onTime)
        .isGreaterThanOrEqualTo(starts - starts / PendingStartBatch.STARTS_PER_LEFTOVER);
    assertThat(onTime + timers.runDue(12)).isEqualTo(starts);
  }

  @Test
  void aBusyShardReadsTheClockForFewOfItsStarts() {
    duringShortSleep(() -> start(5000, 10));
    assertThat(readings).isLessThan(500);
  }

  @Test
  void aDriverThatIsRunningTasksDelaysNoDeadline() {
    duringShortSleep(() -> start(BUSY, 1000));
    nowNs = 2 * TICK_NS;
    start(BUSY, 10);
    nowNs = 500 * TICK_NS;
    assertThat(timers.runDue(12)).isEqualTo(BUSY);
  }

  @Test
  void alarmsStoppedInAShortSleepAreReleasedWhenItEnds() {
    duringShortSleep(() -> start(10, 1000).forEach(Alarm::stop));
    assertThat(shard.size()).isZero();
  }

  @Test
  void aBatchedResetKeepsTheOldDeadlineFromFiring() {
    CountedAlarm alarm = start(1, 1).get(0);
    duringShortSleep(() -> {
      start(BUSY, 1000);
      assertThat(startBatched(alarm, 50)).isTrue();
      assertThat(timers.runDue(1)).isZero();
    });
    assertThat(timers.runDue(52)).isOne();
  }

  @Test
  void aBatchedStartCanBeStoppedOrHandedOver() {
    CountedAlarm stopped = new CountedAlarm();
    CountedAlarm moved = new CountedAlarm();
    duringShortSleep(() -> {
      start(BUSY, 1000);
      startBatched(stopped, 5);
      assertThat(stopped.stop()).isTrue();
      startBatched(moved, 5);
      timers.leave(shard);
    });
    assertThat(target.runDue(7)).isOne();
    assertThat(moved.fired).hasValue(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anIdThatIsDealtAgainDoesNotTakeTheDelayOfAStoppedStart(boolean byHandOver) {
    CountedAlarm last = new CountedAlarm();
    duringShortSleep(() -> {
      CountedAlarm brief = new CountedAlarm();
      for (int i = 0; i < BUSY + 20; i++) {
        target.startAfter(brief, 1000 * TICK_NS, clock);
        brief.stop();
      }
      (byHandOver ? shard : target).start(last, 0, 5);
      if (byHandOver) {
        timers.leave(shard);
      }
    });
    assertThat(timers.runDue(5)).isOne();
  }

  /** Runs the caller half a tick into the driver's sleep, which ends just after the tick. */
  private void duringShortSleep(Runnable caller) {
    target.start(
        new Alarm() {
          @Override
          protected void fire() {}
        },
        0,
        1);
    clock.sleep(timers, ns -> {
      target.runDue(1);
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
