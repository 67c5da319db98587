package dev.timerbench.structures.concurrent;

import static dev.timerbench.structures.concurrent.InterleavingsTest.check;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.Structures;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;

/** Lincheck's model checker explores the ways in which threads can race for an executor's task. */
class ExecutorInterleavingsTest {
  private static final int INTERLEAVINGS = 150;
  private static final Spec HEAP = Structures.catalog().parse("binary-heap");
  private static final long LATER_NS = 5_000_000;

  /** An executor with a clock that stands still and no threads: a scenario plays their part. */
  private static final class Race {
    final ServiceShards shards = new ServiceShards(HEAP, Sharding.GLOBAL, 1_000_000);
    final TimerExecutor executor =
        new TimerExecutor(new TimerService(shards, () -> 0, 1, _ -> null), null);
    final AtomicInteger runs = new AtomicInteger();
    final Runnable job = runs::incrementAndGet;
    final List<Runnable> returned = new ArrayList<>();

    void work() {
      shards.current().runDue(LATER_NS);
    }

    void shutdownNow() {
      returned.addAll(executor.shutdownNow());
    }
  }

  @Test
  void runAgainstCancelAndShutdownNow() {
    explore(race -> {
      Future<?> task = race.executor.schedule(race.job, 1, MILLISECONDS);
      AtomicBoolean cancelled = new AtomicBoolean();
      Together.run(race::work, () -> cancelled.set(task.cancel(false)), race::shutdownNow);
      check(race.runs.get() + race.returned.size() <= 1, "it ran twice, or ran and was returned");
      check(task.isDone(), "the cancel left it open");
      check(!cancelled.get() || task.isCancelled(), "a cancel was undone");
      check(task.isCancelled() || race.runs.get() == 1, "it is done without having run");
    });
  }

  @Test
  void twoWorkersAgainstShutdownNow() {
    explore(race -> {
      Future<?> task = race.executor.submit(race.job);
      Together.run(race::work, race::work, race::shutdownNow);
      checkEndedOnce(race, task);
    });
  }

  @Test
  void scheduleAgainstRunAndShutdownNow() {
    explore(race -> {
      AtomicReference<Future<?>> task = new AtomicReference<>();
      Runnable schedule = () -> {
        try {
          task.set(race.executor.schedule(race.job, 1, MILLISECONDS));
        } catch (RejectedExecutionException _) {
          check(race.executor.isShutdown(), "it was refused before the shutdown");
        }
      };
      Together.run(schedule, race::work, race::shutdownNow);
      if (task.get() == null) {
        check(race.runs.get() + race.returned.size() == 0, "a refused task was kept");
      } else {
        checkEndedOnce(race, task.get());
      }
    });
  }

  @Test
  void aPeriodicTaskAgainstCancel() {
    explore(race -> {
      Future<?> task = race.executor.scheduleAtFixedRate(race.job, 1, 9, MILLISECONDS);
      Together.run(race::work, () -> check(task.cancel(false), "the cancel failed"));
      check(race.shards.isEmpty(), "a cancelled task stayed pending");
    });
  }

  @Test
  void aPeriodicTaskAgainstShutdown() {
    explore(race -> {
      Future<?> task = race.executor.scheduleWithFixedDelay(race.job, 1, 9, MILLISECONDS);
      Together.run(race::work, race.executor::shutdown);
      check(task.isCancelled() && race.executor.isTerminated(), "it outlived the shutdown");
    });
  }

  private static void checkEndedOnce(Race race, Future<?> task) {
    int cancels = task.isCancelled() ? 1 : 0;
    check(race.runs.get() + race.returned.size() + cancels == 1, "it did not end exactly once");
  }

  private static void explore(Consumer<Race> scenario) {
    Lincheck.runConcurrentTest(INTERLEAVINGS, () -> scenario.accept(new Race()));
  }
}
