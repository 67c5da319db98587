package dev.timerbench.harness.experiment.tape.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import java.util.Map;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CallTimesTest {
  private static final long SLOW_NS = 100_000;

  @Test
  void theClocksFloorIsTakenOffEachReadingAndTheRestIsSharedByItsOperations() {
    CallTimes times = new CallTimes();
    for (int call = 0; call < 200; call++) {
      times.clockReadings.recordValue(call == 0 ? 900 : 20);
      times.starts.add(50, 1);
      times.expiries.add(120, 4);
      times.pauses.recordValue(call + 1);
    }
    times.stops.add(700, 1);
    times.wakeups = 30;

    assertThat(times.costs(600))
        .containsOnly(
            Map.entry(Cost.CLOCK_FLOOR_NS, 20.0),
            Map.entry(Cost.START_NS, 30.0),
            Map.entry(Cost.EXPIRY_NS, 25.0),
            Map.entry(Cost.ADVANCE_P99_NS, 198.0),
            Map.entry(Cost.ADVANCE_P999_NS, 200.0),
            Map.entry(Cost.ADVANCE_MAX_NS, 200.0),
            Map.entry(Cost.CALL_P9999_NS, 700.0),
            Map.entry(Cost.WAKEUPS_PER_EVENT, 0.05));
  }

  /** A busy machine can only lengthen a call, so only the least time is asserted. */
  @ParameterizedTest
  @EnumSource(
      value = Cost.class,
      names = {"START_NS", "RESET_NS", "STOP_NS", "EXPIRY_NS", "IDLE_TICK_NS", "NEXT_WAKEUP_NS"})
  void aSlowCallIsChargedToItsOwnOperation(Cost slow) {
    CallTimes times = new CallTimes();
    TimerQueue queue = new Stopwatch(new SlowQueue(slow), Clock.WAKEUP, times);
    for (int round = 0; round < 20; round++) {
      queue.start(0, 1);
      queue.start(1, 1);
      queue.stop(0);
      queue.nextWakeup();
      queue.advance(0, id -> {});
      queue.advance(1, id -> {});
    }

    assertThat(times.costs(1).get(slow) + times.costs(1).get(Cost.CLOCK_FLOOR_NS))
        .isGreaterThanOrEqualTo(SLOW_NS);
  }

  /** Timer 1 is always pending, and tick 1 always fires it. */
  private static final class SlowQueue extends EmptyQueue {
    private final Cost slow;

    SlowQueue(Cost slow) {
      this.slow = slow;
    }

    @Override
    public boolean start(int id, long deadline) {
      spinIf(id == 1 ? Cost.RESET_NS : Cost.START_NS);
      return id == 1;
    }

    @Override
    public boolean stop(int id) {
      spinIf(Cost.STOP_NS);
      return true;
    }

    @Override
    public int advance(long now, IntConsumer expired) {
      spinIf(now == 1 ? Cost.EXPIRY_NS : Cost.IDLE_TICK_NS);
      return (int) now;
    }

    @Override
    public long nextWakeup() {
      spinIf(Cost.NEXT_WAKEUP_NS);
      return NEVER;
    }

    private void spinIf(Cost operation) {
      for (long began = System.nanoTime();
          operation == slow && System.nanoTime() - began <= SLOW_NS; ) {
        Thread.onSpinWait();
      }
    }
  }
}
