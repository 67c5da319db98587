package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.Structures;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;

/** Lincheck's model checker explores the ways in which threads can race for one alarm. */
class InterleavingsTest {
  private static final int INTERLEAVINGS = 150;
  private static final long TICK_NS = 1_000_000;
  private static final Spec HEAP = Structures.catalog().parse("binary-heap");

  /** An alarm that is due at tick 5 in the first of two shards. */
  private static final class Race {
    final ShardedTimers timers = new ShardedTimers(Sharding.PER_THREAD, HEAP, 1, 10);
    final TimerShard target = timers.join();
    final TimerShard owner = timers.join();
    final CountedAlarm alarm = new CountedAlarm();

    Race() {
      alarm.startIn(owner, 0, 5);
    }
  }

  @Test
  void stopAgainstStealingAndHandOver() {
    explore(race -> Together.run(
        race.alarm::countedStop, () -> race.timers.runDue(5), () -> race.timers.leave(race.owner)));
  }

  @Test
  void resetAgainstTheOwnerAndAThief() {
    explore(race -> Together.run(
        () -> race.alarm.startIn(race.target, 0, 9),
        () -> race.owner.runDue(5),
        () -> race.timers.runDue(5)));
  }

  @Test
  void twoStartsInDifferentShards() {
    explore(race -> {
      race.alarm.countedStop();
      Together.run(
          () -> race.alarm.startIn(race.owner, 0, 6), () -> race.alarm.startIn(race.target, 0, 7));
      check(race.alarm.started.get() == 2, "both starts found the alarm idle");
    });
  }

  @Test
  void shutdownAgainstFiringAndHandOver() {
    explore(race -> Together.run(
        () -> CountedAlarm.shutDown(race.timers),
        () -> race.timers.runDue(5),
        () -> race.timers.leave(race.owner)));
  }

  @Test
  void handOverNeverHidesTheWakeupOrTheAlarm() {
    explore(race -> Together.run(() -> race.timers.leave(race.owner), () -> {
      check(race.timers.nextWakeup() <= 5, "the wake-up is too late");
      check(race.alarm.stop(), "the stop missed a pending alarm");
      race.alarm.stopped.incrementAndGet();
    }));
  }

  @Test
  void stopAndRestartElsewhereAgainstFiringAndHandOver() {
    explore(race -> Together.run(
        () -> {
          race.alarm.countedStop();
          race.alarm.startIn(race.target, 0, 9);
        },
        () -> race.timers.runDue(5),
        () -> race.timers.leave(race.owner)));
  }

  @Test
  void aStartNeverLeavesTheLeaderAsleepPastIt() {
    Lincheck.runConcurrentTest(INTERLEAVINGS, () -> {
      AtomicBoolean started = new AtomicBoolean();
      AtomicBoolean woken = new AtomicBoolean();
      ServiceShards shards = new ServiceShards(HEAP, Sharding.GLOBAL, TICK_NS);
      ServiceClock clock = new ServiceClock(TICK_NS, () -> 0, _ -> woken.set(true));
      Together.run(
          () -> {
            shards.current().startAfter(new CountedAlarm(), 2 * TICK_NS, clock);
            started.set(true);
          },
          () -> clock.sleep(
              shards,
              ns -> check(!started.get() || woken.get() || ns <= 2 * TICK_NS, "it overslept")));
    });
  }

  private static void explore(Consumer<Race> scenario) {
    Lincheck.runConcurrentTest(INTERLEAVINGS, () -> {
      Race race = new Race();
      scenario.accept(race);
      race.timers.runDue(100);
      check(race.alarm.unsettled() == 0, "a start did not end exactly once");
    });
  }

  /** Lincheck would instrument and explore an assertion library too. */
  static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
