package dev.timerbench.structures.adaptive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Counts the work of every call with a million timers, on deadlines chosen to pile it up. The
 * caller wakes when it is asked to.
 */
class BoundedWorkTest {
  private static final int TIMERS = 1_000_000;
  private static final int WORK_PER_FIRING = 8;
  private static final int WORK_PER_CALL = 10_000;

  private long work;
  private long mostWork;
  private int fired;
  private final SplittableRandom random = new SplittableRandom(1);
  private final TimerQueue queue = Structures.catalog().parse("adaptive").create(0, 1, new Probe() {
    @Override
    public void count(Work kind, int units) {
      work += units;
    }
  });

  @AfterEach
  void noCallDidMuch() {
    assertThat(mostWork).isBetween(1L, (long) WORK_PER_CALL);
  }

  @ParameterizedTest
  @ValueSource(longs = {1 << 12, 1 << 20, 1 << 29, 1L << 47})
  void allInOneSlotOfALevel(long slotStart) {
    for (int id = 0; id < TIMERS; id++) {
      start(id, slotStart + random.nextInt(2048));
    }
    sleepUntil(slotStart + 2048);
    assertThat(fired).isEqualTo(TIMERS);
  }

  @Test
  void allInOneSlotThatCascadesAgainAndAgain() {
    long deadline = (1L << 38) + (1 << 29) + (1 << 20) + (1 << 12);
    for (int id = 0; id < TIMERS; id++) {
      start(id, deadline);
    }
    sleepUntil(deadline);
    assertThat(fired).isEqualTo(TIMERS);
  }

  @ParameterizedTest
  @ValueSource(longs = {4000, 100_000})
  void allMoveAwayButAreTooFewForASweep(long deadline) {
    for (int id = 0; id < TIMERS; id++) {
      start(id, deadline);
    }
    for (int id = 1; id < TIMERS; id++) {
      start(id, 1_000_000);
    }
    sleepUntil(deadline);
    assertThat(fired).isEqualTo(1);
  }

  @Test
  void resetsToEarlierLeaveStaleRemindersWithoutEnd() {
    for (int round = 0; round < 8; round++) {
      for (int id = 0; id < TIMERS; id++) {
        start(id, 100_000 - round);
      }
    }
    sleepUntil(100_000);
    assertThat(fired).isEqualTo(TIMERS);
  }

  @Test
  void allButOneAreStoppedAndThenTheLoadIsLight() {
    for (int id = 0; id < TIMERS; id++) {
      start(id, 100);
    }
    for (int id = 1; id < TIMERS; id++) {
      queue.stop(id);
      endCall(0);
    }
    for (int tick = 1; tick <= 20_000; tick++) {
      start(1, tick);
      sleepUntil(tick);
    }
    assertThat(fired).isEqualTo(20_001);
  }

  /**
   * The exception: stale reminders in the ring that nextWakeup did not reach wait for their tick.
   */
  @Test
  void aTickThatTimersHaveLeftCostsOneUnitForEach() {
    for (int deadline : new int[] {100, 200}) {
      for (int id = 0; id < TIMERS; id++) {
        start(id, deadline);
      }
    }
    start(0, 100);
    assertThat(queue.advance(queue.nextWakeup(), id -> {})).isEqualTo(1);
    assertThat(work).isBetween(TIMERS - 1000L, TIMERS + 1000L);
  }

  private void start(int id, long deadline) {
    queue.start(id, deadline);
    endCall(0);
  }

  private void sleepUntil(long end) {
    while (queue.now() < end) {
      long wakeup = queue.nextWakeup();
      endCall(0);
      endCall(queue.advance(Math.min(wakeup, end), id -> fired++));
    }
  }

  private void endCall(int firings) {
    mostWork = Math.max(mostWork, work - (long) WORK_PER_FIRING * firings);
    work = 0;
  }
}
