package dev.timerbench.harness.experiment.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import dev.timerbench.workloads.trace.Trace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  private static final Caller.Habits HABITS = new Caller.Habits(false, Caller.NAP_NS, false);

  /** Timer 0 is reset across the lap's end and then stopped; timer 1 expires and starts anew. */
  private static Tape tape() {
    Ops.Builder lap = new Ops.Builder(0);
    lap.arm(0, 5);
    lap.waitFor(1);
    lap.stop(0);
    lap.waitFor(1);
    lap.arm(1, 2);
    lap.waitFor(2);
    lap.arm(1, 1);
    lap.waitFor(1);
    lap.arm(0, 5);
    lap.waitFor(1);
    return new Tape(
        new Ops.Builder(0).build(),
        List.of(new Track(lap.build(), 6)),
        new Tape.Lap(6, 2, 7),
        Clock.WAKEUP,
        2,
        5,
        0);
  }

  @Test
  void operationsFindTheirTimersByCountingBack() {
    Schedule schedule = TapeScheduler.schedule(tape());
    assertThat(schedule.atNs).containsExactly(500_000, 1_500_000, 2_500_000, 4_500_000, 5_500_000);
    assertThat(schedule.delayMs).containsExactly(5, Schedule.STOP, 2, 1, 5);
    assertThat(schedule.back).containsExactly(1, 1, 0, 0, 0);
    assertThat(schedule.isRevisited).containsExactly(true, false, false, false, true);
    assertThat(schedule.lapNs).isEqualTo(6_000_000);
  }

  @Test
  void aStalledCallerKeepsTheIntendedDeadlines() {
    List<Long> dues = new ArrayList<>();
    long[] stalledUntil = {0};
    Service<Long> stalls = new Service<>() {
      @Override
      public Long start(long earliestNs, int lagUs, int delayMs) {
        while (dues.isEmpty() && System.nanoTime() - stalledUntil[0] < 0) {
          Thread.onSpinWait();
        }
        dues.add(earliestNs - 1000L * lagUs);
        return earliestNs;
      }

      @Override
      public boolean stop(Long timer) {
        return true;
      }

      @Override
      public Long reset(Long timer, long earliestNs, int lagUs, int delayMs) {
        return start(earliestNs, lagUs, delayMs);
      }

      @Override
      public long touch(Long timer) {
        return timer;
      }

      @Override
      public void close() {}
    };
    Caller<Long> caller =
        new Caller<>(stalls, TapeScheduler.schedule(tape()), new FiringAudit(), HABITS);
    stalledUntil[0] = System.nanoTime() + 20_000_000;
    while (dues.size() < 5) {
      caller.playUntil(System.nanoTime() + 1_000_000);
    }
    assertThat(dues.stream()
            .limit(5)
            .map(due -> Math.round((double) (due - dues.get(0)) / Schedule.TICK_NS)))
        .containsExactly(0L, -1L, 0L, 5L, 6L);
  }

  @Test
  void kafkasLoadIsOfferedAtTheRateAskedAndWithItsShareOfTimeouts() {
    WorkloadSource load =
        new WorkloadSource.Generated("kafka", Profiles.presets().get("kafka-purgatory"));
    Schedule schedule = RatedSchedules.at(100_000, load, 1);
    long stops =
        Arrays.stream(schedule.delayMs).filter(delay -> delay == Schedule.STOP).count();
    double starts = (double) (schedule.delayMs.length - stops);
    assertThat(starts * 1e9 / (double) schedule.lapNs).isCloseTo(100_000, withinPercentage(2));
    assertThat(1 - (double) stops / starts).isCloseTo(0.079, within(0.004));
  }

  @Test
  void theHistoryLeavesPendingWhatALongWaitWould() {
    // Half of the timers are stopped after 5 s, and half are left to fire after a minute.
    Trace.Builder rows = new Trace.Builder();
    rows.arm(0, 0, 60_000);
    rows.arm(0, 1, 60_000);
    rows.stop(5000, 0);
    Schedule schedule = TraceScheduler.schedule(rows.build(2, Integer::toString), 1, 200, 1);
    FiringAudit audit = new FiringAudit();
    ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1);
    executor.setRemoveOnCancelPolicy(true);

    try (Caller<?> caller =
        new Caller<>(new ExecutorAdapter(executor, audit), schedule, audit, HABITS)) {
      caller.playHistory();
      assertThat(executor.getQueue().size()).isCloseTo(100 * 5 + 100 * 60, withinPercentage(3));
    }

    audit.awaitFirings(Duration.ofSeconds(10));
    executor.shutdownNow();
    executor.close();
    audit.verify(false);
  }

  @Test
  void aTracesTimersStartAndStopInItsBursts() {
    Trace.Builder rows = new Trace.Builder();
    IntStream.range(0, 100).forEach(id -> rows.arm(0, id, 500));
    IntStream.range(0, 100).forEach(id -> rows.stop(10, id));

    Schedule schedule =
        TraceScheduler.schedule(rows.build(100, Integer::toString), 100, 100_000, 1);

    assertThat(schedule.atNs).hasSize(400_000);
    assertThat(Arrays.stream(schedule.atNs).distinct().count()).isEqualTo(2000);
  }
}
