package dev.timerbench.structures.concurrent;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the JDK's executor has no counterpart of. */
@Timeout(20)
class TimerExecutorsTest {
  private final BlockingQueue<Runnable> handedOver = new LinkedBlockingQueue<>();

  @ParameterizedTest
  @MethodSource("dev.timerbench.structures.concurrent.ShardedTimersTest#structures")
  void anyStructureWorksAtAFineResolution(String structure) throws Exception {
    try (ScheduledExecutorService pool = TimerExecutors.builder()
        .structure(structure)
        .resolution(Duration.ofNanos(1000))
        .build()) {
      long began = System.nanoTime();
      assertThat(pool.schedule(System::nanoTime, 70, MILLISECONDS).get() - began)
          .isGreaterThanOrEqualTo(70_000_000);
    }
  }

  @Test
  void aDelayEndsOnATickButNoDelayDoesNot() throws Exception {
    ScheduledExecutorService pool =
        TimerExecutors.builder().resolution(Duration.ofHours(1)).build();
    Future<?> delayed = pool.schedule(() -> {}, 1, MILLISECONDS);
    assertThatThrownBy(() -> delayed.get(10, MILLISECONDS)).isInstanceOf(TimeoutException.class);
    assertThat(pool.submit(() -> "now").get()).isEqualTo("now");
    assertThat(pool.shutdownNow()).hasSize(1);
  }

  @Test
  void theBuilderRefusesBadSettings() {
    assertThatThrownBy(() -> TimerExecutors.builder().resolution(Duration.ZERO))
        .hasMessageContaining("from a microsecond to an hour");
    assertThatThrownBy(() -> TimerExecutors.builder().structure("adaptve"))
        .hasMessageContaining("adaptive");
  }

  @Test
  void terminationWaitsForTasksThatWereHandedOver() throws Exception {
    ScheduledExecutorService pool =
        TimerExecutors.builder().taskExecutor(handedOver::add).build();
    Future<Thread> ranOn = pool.schedule(Thread::currentThread, 1, MILLISECONDS);
    pool.shutdown();
    Runnable task = handedOver.take();
    assertThat(pool.awaitTermination(30, MILLISECONDS)).isFalse();
    task.run();
    assertThat(pool.awaitTermination(1, DAYS)).isTrue();
    assertThat(ranOn.get()).isSameAs(Thread.currentThread());
  }

  @Test
  void shutdownNowTakesBackATaskThatWasHandedOverAndHasNotBegun() throws Exception {
    ScheduledExecutorService pool =
        TimerExecutors.builder().taskExecutor(handedOver::add).build();
    Future<?> future = pool.submit(() -> {});
    Runnable task = handedOver.take();
    assertThat(pool.shutdownNow()).singleElement().isSameAs(future);
    task.run();
    assertThat(future.isDone()).isFalse();
    assertThat(pool.awaitTermination(1, DAYS)).isTrue();
  }

  @Test
  void periodicTasksRepeatOnATaskExecutorAndShutdownNowInterruptsThere() throws Exception {
    try (ExecutorService virtual = Executors.newVirtualThreadPerTaskExecutor()) {
      ScheduledExecutorService pool =
          TimerExecutors.builder().taskExecutor(virtual).build();
      CountDownLatch runs = new CountDownLatch(4);
      Future<?> slow = pool.submit(() -> {
        runs.countDown();
        return handedOver.take();
      });
      var _ = pool.scheduleAtFixedRate(
          () -> {
            if (runs.getCount() < 4) {
              runs.countDown();
            }
          },
          0,
          1,
          MILLISECONDS);
      runs.await();
      pool.shutdownNow();
      assertThatThrownBy(slow::get).hasCauseInstanceOf(InterruptedException.class);
      assertThat(pool.awaitTermination(1, DAYS)).isTrue();
      assertThat(virtual.isShutdown()).isFalse();
    }
  }

  @Test
  void aTaskThatTheTaskExecutorRefusesFails() {
    ExecutorService closed = Executors.newSingleThreadExecutor();
    closed.close();
    try (ScheduledExecutorService pool =
        TimerExecutors.builder().taskExecutor(closed).build()) {
      assertThatThrownBy(pool.submit(() -> {})::get)
          .hasCauseInstanceOf(RejectedExecutionException.class);
    }
  }

  @Test
  void orTimeoutFailsAFutureOnADaemonThread() throws Exception {
    CompletableFuture<Boolean> future = new CompletableFuture<>();
    BlockingQueue<Boolean> onDaemon = new LinkedBlockingQueue<>();
    var _ = future.whenComplete((_, _) -> onDaemon.add(Thread.currentThread().isDaemon()));
    assertThat(TimerExecutors.orTimeout(future, 2, MILLISECONDS)).isSameAs(future);
    assertThat(onDaemon.take()).isTrue();
    assertThat(future.exceptionNow()).isInstanceOf(TimeoutException.class);
  }

  @Test
  void aFutureThatCompletesInTimeLeavesNoTimer() {
    ScheduledExecutorService pool = TimerExecutors.newScheduledThreadPool(1);
    TimerExecutors.orTimeout(new CompletableFuture<>(), 1, DAYS, pool).complete("in time");
    var _ = TimerExecutors.orTimeout(new CompletableFuture<>(), 1, DAYS, pool);
    assertThat(pool.shutdownNow()).hasSize(1);
  }
}
