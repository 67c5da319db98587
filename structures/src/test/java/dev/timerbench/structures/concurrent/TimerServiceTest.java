package dev.timerbench.structures.concurrent;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.structures.Structures;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The tests move the clock themselves, and wait only for what must happen. */
@Timeout(20)
class TimerServiceTest {
  /** System.nanoTime may start anywhere, and wrap. */
  private static final long ORIGIN = Long.MAX_VALUE - 1_500_000;

  private final AtomicLong clock = new AtomicLong(ORIGIN);
  private final TimerService service =
      TimerService.open(Structures.catalog().parse("lazy-wheel"), Sharding.PER_THREAD, clock::get);
  private final BlockingQueue<String> log = new LinkedBlockingQueue<>();

  @AfterEach
  void close() {
    service.close();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/oracles/go-periodic-vectors.csv", numLinesToSkip = 1)
  void periodsFollowGo(long due, long period, long now, long next) {
    if (period == 0) {
      assertThatThrownBy(() -> service.repeat(() -> {}, due, period, MILLISECONDS))
          .hasMessage("the period must be positive, not 0");
    } else {
      assertThat(PeriodicTask.next(due, period, now)).isEqualTo(next);
    }
  }

  @Test
  void aLatePeriodicTaskRunsOnceAndKeepsItsPhase() throws Exception {
    PeriodicTask task = service.repeat(() -> log.add("run"), 10, 10, MILLISECONDS);
    assertThat(logUpTo(45)).containsExactly("run");
    assertThat(logUpTo(49)).isEmpty();
    assertThat(logUpTo(50)).containsExactly("run");
    task.stop();
    assertThat(logUpTo(70)).isEmpty();
  }

  @Test
  void aDeadlineInsideATickIsRoundedUp() throws Exception {
    service.schedule(() -> log.add("run"), 2001, MICROSECONDS);
    assertThat(logUpTo(2)).isEmpty();
    assertThat(logUpTo(3)).containsExactly("run");
  }

  @Test
  void anEarlierDeadlineWakesTheSleeper() throws Exception {
    Thread driver = driver();
    Alarm far = service.schedule(() -> log.add("run"), Long.MAX_VALUE, DAYS);
    while (driver.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    assertThat(service.start(far, 999, MICROSECONDS)).isTrue();
    setClock(2);
    assertThat(log.take()).isEqualTo("run");
  }

  @Test
  void aTaskThatThrowsOrInterruptsHarmsNoOther() throws Exception {
    driver().setUncaughtExceptionHandler((thread, failure) -> log.add(failure.getMessage()));
    Runnable bad = () -> {
      boolean inherited = Thread.currentThread().isInterrupted();
      Thread.currentThread().interrupt();
      throw new AssertionError(inherited ? "interrupted" : "thrown");
    };
    service.repeat(bad, 2, 2, MILLISECONDS);
    service.schedule(bad, 2, MILLISECONDS);
    assertThat(logUpTo(3)).containsExactly("thrown", "thrown");
    assertThat(logUpTo(5)).containsExactly("thrown");
  }

  @Test
  void aHandlerThatThrowsLosesNoTask() throws Exception {
    driver().setUncaughtExceptionHandler((thread, failure) -> {
      throw new AssertionError(failure);
    });
    for (int i = 0; i < 3; i++) {
      service.schedule(
          () -> {
            log.add("run");
            throw new IllegalStateException();
          },
          2,
          MILLISECONDS);
    }
    assertThat(logUpTo(4)).hasSize(3);
  }

  @Test
  void aDriverThatDiesRefusesStartsAndKeepsWhatWasPending() throws Exception {
    Thread caller = Thread.currentThread();
    AtomicBoolean broken = new AtomicBoolean();
    CompletableFuture<Throwable> death = new CompletableFuture<>();
    TimerService doomed =
        TimerService.open(Structures.catalog().parse("lazy-wheel"), Sharding.GLOBAL, () -> {
          if (broken.get() && !caller.equals(Thread.currentThread())) {
            Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) -> death.complete(failure));
            throw new InternalError();
          }
          return System.nanoTime();
        });
    Alarm pending = doomed.schedule(() -> {}, 1, DAYS);
    doomed.schedule(() -> broken.set(true), 1, MILLISECONDS);
    assertThat(death.get()).isInstanceOf(InternalError.class);
    assertThatThrownBy(() -> doomed.schedule(() -> {}, 1, DAYS))
        .isInstanceOf(IllegalStateException.class);
    assertThat(doomed.shutdown()).containsExactly(pending);
  }

  @Test
  void tasksOutliveTheThreadsThatScheduledThem() throws Exception {
    for (int i = 0; i < 5; i++) {
      Together.run(() -> service.schedule(() -> log.add("run"), 2500, MICROSECONDS));
    }
    assertThat(logUpTo(3)).hasSize(5);
  }

  @Test
  void shutdownEndsTheThreadAndReturnsWhatWasPending() throws Exception {
    Thread driver = driver();
    Alarm pending = service.schedule(() -> {}, 1, DAYS);
    assertThat(service.shutdown()).containsExactly(pending);
    assertThat(driver.isAlive()).isFalse();
    assertThatThrownBy(() -> service.start(pending, 1, DAYS))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aTaskMayCloseItsOwnService() throws Exception {
    Thread driver = driver();
    service.schedule(service::close, 1, MILLISECONDS);
    setClock(2);
    driver.join();
    assertThat(service.isShutdown()).isTrue();
  }

  @Test
  void aDueAlarmCanBeStoppedWhileASlowOneRuns() throws Exception {
    CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    service.schedule(
        () -> {
          log.add("began");
          log.add("first " + stopped.join());
        },
        1500,
        MICROSECONDS);
    Alarm second = service.schedule(() -> log.add("second"), 1500, MICROSECONDS);
    setClock(2);
    log.take();
    stopped.complete(second.stop());
    assertThat(logUpTo(3)).containsExactly("first true");
  }

  @Test
  @SuppressWarnings("ThreadPriorityCheck")
  void theThreadInheritsNothingFromItsOpener() throws Exception {
    CompletableFuture<TimerService> opened = new CompletableFuture<>();
    Thread.ofPlatform()
        .daemon()
        .priority(Thread.MIN_PRIORITY)
        .start(() -> opened.complete(TimerService.open()));
    try (TimerService other = opened.get()) {
      other.schedule(
          () -> log.add(
              Thread.currentThread().isDaemon() + " " + Thread.currentThread().getPriority()),
          0,
          DAYS);
      assertThat(log.take()).isEqualTo("false 5");
    }
  }

  @Test
  void aCallerThatLivesOnKeepsNothingOfAClosedService() {
    TimerService closed = TimerService.open();
    WeakReference<TimerShard> shard =
        new WeakReference<>(closed.schedule(() -> {}, 1, DAYS).holder());
    closed.close();
    closed = null;
    Garbage.awaitCollection(shard);
  }

  @Test
  void manyVirtualThreadsShareAFewShards() {
    Set<TimerShard> shards = ConcurrentHashMap.newKeySet();
    try (ExecutorService callers = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int i = 0; i < 10_000; i++) {
        callers.execute(() -> shards.add(service.schedule(() -> {}, 1, DAYS).holder()));
      }
    }
    assertThat(shards).hasSizeBetween(2, 64);
    assertThat(service.shutdown()).hasSize(10_000);
  }

  /** Returns the service's thread, at the cost of one tick. */
  private Thread driver() throws Exception {
    CompletableFuture<Thread> thread = new CompletableFuture<>();
    service.schedule(() -> thread.complete(Thread.currentThread()), 999, MICROSECONDS);
    setClock(1);
    return thread.get();
  }

  /** Moves the clock, and returns what was logged by the end of the pass that followed. */
  private List<String> logUpTo(long ms) throws Exception {
    CompletableFuture<Thread> passing = new CompletableFuture<>();
    // Starts that share a reading of the clock are taken to be a nanosecond apart.
    long delay = MILLISECONDS.toNanos(ms) - service.elapsedNs() - 1000;
    service.schedule(() -> passing.complete(Thread.currentThread()), delay, TimeUnit.NANOSECONDS);
    setClock(ms);
    Thread driver = passing.get();
    while (driver.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    List<String> logged = new ArrayList<>();
    log.drainTo(logged);
    return logged;
  }

  private void setClock(long ms) {
    clock.set(ORIGIN + MILLISECONDS.toNanos(ms));
  }
}
