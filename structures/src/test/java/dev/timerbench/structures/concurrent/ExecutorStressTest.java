package dev.timerbench.structures.concurrent;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Threads schedule, and cancel each other's tasks, until one of them shuts the executor down. */
@SuppressWarnings("UndefinedEquals") // Futures are told apart by identity.
class ExecutorStressTest {
  private static final int CALLERS = 4;
  private static final int TASKS_BEFORE_SHUTDOWN = 40_000;

  private final AtomicReferenceArray<Future<?>> recent = new AtomicReferenceArray<>(2000);
  private final Queue<Task> accepted = new ConcurrentLinkedQueue<>();
  private final Set<Object> cancelled = ConcurrentHashMap.newKeySet();
  private final Set<Object> returned = ConcurrentHashMap.newKeySet();

  private static final class Task implements Runnable {
    final AtomicInteger runs = new AtomicInteger();
    final long earliestNs;
    volatile boolean early;
    Future<?> future;

    Task(long delayUs) {
      earliestNs = System.nanoTime() + 1000 * delayUs;
    }

    @Override
    public void run() {
      early = System.nanoTime() - earliestNs < 0;
      runs.incrementAndGet();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1,true,false",
    "3,true,false",
    "0,true,false",
    "3,false,false",
    "1,true,true",
    "1,false,true"
  })
  @Timeout(60)
  void eachTaskRunsOnceOrIsCancelledOrIsReturned(int threads, boolean now, boolean handOff)
      throws InterruptedException {
    try (ExecutorService other = Executors.newFixedThreadPool(2)) {
      TimerExecutors.Builder builder = TimerExecutors.builder().threads(threads);
      ScheduledExecutorService pool = (handOff ? builder.taskExecutor(other) : builder).build();
      Together.run(IntStream.range(0, CALLERS)
          .<Runnable>mapToObj(seed -> () -> call(pool, seed, now))
          .toArray(Runnable[]::new));
      assertThat(pool.awaitTermination(30, SECONDS)).isTrue();
    }

    List<String> faults = new ArrayList<>();
    for (Task task : accepted) {
      int runs = task.runs.get();
      boolean wasReturned = returned.contains(task.future);
      boolean once = switch (task.future.state()) {
        case SUCCESS -> runs == 1 && !wasReturned && !cancelled.contains(task.future);
        // A cancel also succeeds on a task that is running, or that was just returned.
        case CANCELLED ->
          runs + (wasReturned ? 1 : 0) <= 1 && (now || cancelled.contains(task.future));
        case RUNNING -> runs == 0 && wasReturned;
        case FAILED -> false;
      };
      if (!once || task.early) {
        faults.add(task.future + " ran " + runs + " times; early: " + task.early);
      }
    }
    assertThat(faults).isEmpty();
    assertThat(cancelled).isNotEmpty();
    assertThat(accepted).anyMatch(task -> task.runs.get() == 1);
  }

  private void call(ScheduledExecutorService pool, int seed, boolean now) {
    SplittableRandom random = new SplittableRandom(seed);
    try {
      for (int i = 0; ; i++) {
        if (seed == 0 && i == TASKS_BEFORE_SHUTDOWN && now) {
          returned.addAll(pool.shutdownNow());
        } else if (seed == 0 && i == TASKS_BEFORE_SHUTDOWN) {
          pool.shutdown();
        }
        long delayUs = Math.max(0, random.nextInt(-300, 3000));
        Task task = new Task(delayUs);
        task.future = pool.schedule(task, delayUs, MICROSECONDS);
        accepted.add(task);
        Future<?> old = recent.getAndSet(random.nextInt(recent.length()), task.future);
        if (old != null && old.cancel(random.nextBoolean())) {
          assertThat(cancelled.add(old)).as("cancelled only once").isTrue();
        }
      }
    } catch (RejectedExecutionException _) {
      assertThat(pool.isShutdown()).isTrue();
    }
  }
}
