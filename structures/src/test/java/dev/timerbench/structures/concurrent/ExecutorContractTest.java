package dev.timerbench.structures.concurrent;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every case runs against the JDK's executor too, so what it expects is what the JDK does. */
@ParameterizedClass
@EnumSource
@Timeout(20)
@SuppressWarnings({"FutureReturnValueIgnored", "UnnecessaryLambda"})
class ExecutorContractTest {
  enum Kind {
    JDK,
    OURS,
    OURS_ON_VIRTUAL_THREADS
  }

  private static final Runnable NOTHING = () -> {};

  private final Kind kind;
  private final List<ScheduledExecutorService> pools = new ArrayList<>();
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final BlockingQueue<Object> log = new LinkedBlockingQueue<>();
  private final CountDownLatch release = new CountDownLatch(1);
  private final ScheduledExecutorService pool;

  ExecutorContractTest(Kind kind) {
    this.kind = kind;
    pool = pool(1);
  }

  @AfterEach
  void everyThreadEnds() throws InterruptedException {
    for (ScheduledExecutorService each : pools) {
      each.shutdownNow();
      assertThat(each.awaitTermination(10, SECONDS)).isTrue();
    }
    for (Thread thread : threads) {
      thread.join();
    }
  }

  @Test
  void aTaskRunsNoSoonerThanItsDelay() throws Exception {
    long began = System.nanoTime();
    ScheduledFuture<Long> ranAt = pool.schedule(System::nanoTime, 5500, MICROSECONDS);
    assertThat(ranAt.get() - began).isGreaterThanOrEqualTo(5_500_000);
    assertThat(ranAt.getDelay(NANOSECONDS)).isNotPositive();
    assertThat(ranAt.state()).isEqualTo(Future.State.SUCCESS);
    assertThat(ranAt.cancel(true)).isFalse();
    assertThat(ranAt.isCancelled()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MIN_VALUE})
  void noDelayMeansNow(long delay) throws Exception {
    assertThat(pool.schedule(() -> "ran", delay, DAYS).get()).isEqualTo("ran");
  }

  @Test
  void aHugeDelayNeitherFiresNorHoldsUpOthers() throws Exception {
    ScheduledFuture<?> never = pool.schedule(NOTHING, Long.MAX_VALUE, DAYS);
    ScheduledFuture<?> once = pool.scheduleAtFixedRate(() -> log.add(1), 0, Long.MAX_VALUE, DAYS);
    ScheduledFuture<?> soon = pool.schedule(NOTHING, 3, MILLISECONDS);
    soon.get();
    assertThat(log).hasSize(1);
    assertThat(List.of(never, once)).allSatisfy(far -> {
      assertThat(far.getDelay(DAYS)).isGreaterThan(100 * 365);
      assertThat(far.compareTo(soon)).isPositive();
      assertThat(far.isDone()).isFalse();
    });
  }

  @Test
  void submitGivesResults() throws Exception {
    assertThat(pool.submit(NOTHING).get()).isNull();
    assertThat(pool.submit(NOTHING, "given").get()).isEqualTo("given");
    assertThat(pool.submit(() -> "called").get(1, DAYS)).isEqualTo("called");
  }

  @Test
  void badArgumentsAreRefused() {
    assertThatNullPointerException().isThrownBy(() -> pool.schedule((Runnable) null, 1, DAYS));
    assertThatNullPointerException().isThrownBy(() -> pool.schedule((Callable<?>) null, 1, DAYS));
    assertThatNullPointerException().isThrownBy(() -> pool.schedule(NOTHING, 1, null));
    assertThatNullPointerException().isThrownBy(() -> pool.scheduleAtFixedRate(null, 0, 0, DAYS));
    assertThatNullPointerException().isThrownBy(() -> pool.execute(null));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pool.scheduleAtFixedRate(NOTHING, 0, 0, DAYS));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pool.scheduleWithFixedDelay(NOTHING, 0, -1, DAYS));
    assertThatIllegalArgumentException().isThrownBy(() -> pool(-1));
    assertThat(pool.shutdownNow()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 20})
  void equalDelaysRunInOrder(int delayMs) throws Exception {
    List<Integer> order = IntStream.range(0, 30_000).boxed().toList();
    order.forEach(i -> pool.schedule(() -> log.add(i), delayMs, MILLISECONDS));
    pool.close();
    assertThat(List.copyOf(log)).isEqualTo(order);
  }

  @Test
  void overdueTasksOfSeveralThreadsRunInOrderOfDeadline() throws Exception {
    block(pool);
    List<ScheduledFuture<?>> tasks = new CopyOnWriteArrayList<>();
    for (int i = 0; i < 8; i++) {
      int place = i;
      Together.run(
          () -> tasks.add(pool.schedule(() -> log.add(tasks.get(place)), 9 - place, MILLISECONDS)));
    }
    Thread.sleep(12);
    release.countDown();
    pool.close();
    assertThat(List.copyOf(log)).isEqualTo(tasks.stream().sorted().toList());
  }

  @Test
  void futuresKeepTheirOrderInASetAfterTheyEnd() {
    pool.scheduleAtFixedRate(NOTHING, 0, 1, MILLISECONDS);
    List<ScheduledFuture<?>> futures = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      futures.add(pool.schedule(NOTHING, 1, DAYS));
      futures.getLast().cancel(false);
    }
    assertThat(List.copyOf(new TreeSet<>(futures))).isEqualTo(futures);
    assertThat(futures.getFirst().compareTo(futures.getFirst())).isZero();
    assertThat(futures.getLast().getDelay(SECONDS)).isBetween(86_370L, 86_399L);
  }

  @Test
  void aFailureGoesToTheFutureAndHarmsNoOtherTask() throws Exception {
    Future<?> checked = pool.submit(() -> {
      throw new IOException("checked");
    });
    pool.execute(() -> {
      throw new AssertionError();
    });
    assertThatThrownBy(checked::get)
        .isInstanceOf(ExecutionException.class)
        .hasCauseInstanceOf(IOException.class);
    assertThat(checked.exceptionNow()).hasMessage("checked");
    assertThat(pool.submit(Thread::currentThread).get()).isSameAs(threads.getFirst());
    assertThat(log).as("uncaught exceptions").isEmpty();
  }

  @Test
  void aFailureEndsAPeriodicTask() throws Exception {
    AtomicInteger runs = new AtomicInteger();
    Future<?> periodic = pool.scheduleAtFixedRate(
        () -> assertThat(runs.incrementAndGet()).isLessThan(3), 0, 1, MILLISECONDS);
    assertThatThrownBy(periodic::get).hasCauseInstanceOf(AssertionError.class);
    pool.schedule(NOTHING, 5, MILLISECONDS).get();
    assertThat(runs).hasValue(3);
    assertThat(periodic.isCancelled()).isFalse();
  }

  @Test
  void aFixedRateMakesUpForLateRunsAndKeepsItsPhase() throws Exception {
    block(pool);
    BlockingQueue<ScheduledFuture<?>> self = new LinkedBlockingQueue<>();
    BlockingQueue<long[]> deadlines = new LinkedBlockingQueue<>();
    Runnable bracketDeadline = () -> {
      long before = System.nanoTime();
      long delay = self.element().getDelay(NANOSECONDS);
      deadlines.add(new long[] {before + delay, System.nanoTime() + delay});
    };
    self.add(pool.scheduleAtFixedRate(bracketDeadline, 0, 300, MICROSECONDS));
    Thread.sleep(10);
    release.countDown();

    long[] first = deadlines.take();
    for (int run = 1; run < 100; run++) {
      long[] next = deadlines.take();
      assertThat(300_000L * run).isBetween(next[0] - first[1], next[1] - first[0]);
    }
  }

  @Test
  void aFixedDelayCountsFromTheEndOfARun() throws Exception {
    pool(3)
        .scheduleWithFixedDelay(
            () -> {
              log.add(System.nanoTime());
              sleep(4);
              log.add(System.nanoTime());
            },
            0,
            3,
            MILLISECONDS);
    log.take();
    for (int run = 0; run < 3; run++) {
      long ended = (long) log.take();
      assertThat((long) log.take() - ended).isGreaterThanOrEqualTo(3_000_000);
    }
  }

  @Test
  void runsOfOneTaskNeverOverlap() throws Exception {
    ScheduledExecutorService three = pool(3);
    three.invokeAll(List.of(() -> 1, () -> 2, () -> 3));
    AtomicInteger inside = new AtomicInteger();
    three.scheduleAtFixedRate(
        () -> {
          log.add(inside.incrementAndGet());
          sleep(3);
          inside.decrementAndGet();
        },
        0,
        1,
        MILLISECONDS);
    for (int run = 0; run < 5; run++) {
      assertThat(log.take()).isEqualTo(1);
    }
  }

  @Test
  void aPeriodicTaskMayCancelItself() throws Exception {
    BlockingQueue<Future<?>> self = new LinkedBlockingQueue<>();
    block(pool);
    self.add(
        pool.scheduleAtFixedRate(() -> log.add(self.element().cancel(false)), 0, 1, MILLISECONDS));
    release.countDown();
    assertThatThrownBy(self.element()::get).isInstanceOf(CancellationException.class);
    pool.schedule(NOTHING, 5, MILLISECONDS).get();
    assertThat(log).containsExactly(true);
    assertThat(pool.shutdownNow()).isEmpty();
  }

  @Test
  void aDueTaskCanBeCancelledUntilItBegins() throws Exception {
    pool.schedule(this::waitForRelease, 2, MILLISECONDS);
    Future<?> second = pool.schedule(() -> log.add("second"), 2, MILLISECONDS);
    assertThat(log.take()).isEqualTo("began");
    assertThat(second.cancel(false)).isTrue();
    assertThat(second.cancel(false)).isFalse();
    release.countDown();
    pool.close();
    assertThat(log).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void cancellingARunningTaskInterruptsOnlyItAndOnlyIfAsked(boolean interrupt) throws Exception {
    Future<?> running = block(pool);
    Future<Boolean> next = pool.submit(Thread::interrupted);
    assertThat(running.cancel(interrupt)).isTrue();
    assertThatThrownBy(running::get).isInstanceOf(CancellationException.class);
    if (!interrupt) {
      release.countDown();
    }
    assertThat(next.get()).isFalse();
    assertThat(log).hasSize(interrupt ? 1 : 0);
    assertThat(running.state()).isEqualTo(Future.State.CANCELLED);
  }

  @Test
  void getTimesOutIsInterruptedOrIsWokenByACancel() throws Exception {
    Future<?> far = pool.schedule(NOTHING, 1, DAYS);
    assertThatThrownBy(() -> far.get(1, MILLISECONDS)).isInstanceOf(TimeoutException.class);
    assertThatThrownBy(() -> far.get(Long.MIN_VALUE, DAYS)).isInstanceOf(TimeoutException.class);
    Thread.currentThread().interrupt();
    assertThatThrownBy(far::get).isInstanceOf(InterruptedException.class);
    pool.schedule(() -> far.cancel(false), 3, MILLISECONDS);
    assertThatThrownBy(far::get).isInstanceOf(CancellationException.class);
  }

  @Test
  void aCancelledTaskIsLetGo() {
    Future<?> kept = pool.schedule(NOTHING, 1, DAYS);
    Runnable job = log::clear;
    Future<?> dropped = pool.schedule(job, 1, DAYS);
    dropped.cancel(false);
    WeakReference<Object> jobLeft = new WeakReference<>(job);
    job = null;
    Garbage.awaitCollection(jobLeft);
    WeakReference<Object> futureLeft = new WeakReference<>(dropped);
    dropped = null;
    Garbage.awaitCollection(futureLeft);
    assertThat(pool.shutdownNow()).singleElement().isSameAs(kept);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void aSlowTaskHoldsUpNoOtherWhileAThreadIsFree(int delayMs) throws Exception {
    ScheduledExecutorService four = pool(4);
    for (int round = 0; round < 5; round++) {
      CyclicBarrier allRunning = new CyclicBarrier(4);
      List<Future<Integer>> tasks = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        tasks.add(four.schedule(() -> allRunning.await(), delayMs * (1L + i / 2), MILLISECONDS));
      }
      for (Future<Integer> task : tasks) {
        task.get();
      }
    }
    assertThat(threads).hasSize(4);
  }

  @Test
  void invokeAllAndInvokeAny() throws Exception {
    Callable<String> fails = () -> {
      throw new IOException();
    };
    assertThat(pool.invokeAll(List.of(() -> "a", fails)))
        .map(Future::state)
        .containsExactly(Future.State.SUCCESS, Future.State.FAILED);
    assertThat(pool.invokeAny(List.of(fails, () -> "b"))).isEqualTo("b");
    assertThatThrownBy(() -> pool.invokeAny(List.of(fails))).isInstanceOf(ExecutionException.class);
    assertThat(pool.invokeAll(List.of(() -> release.await(1, DAYS)), 5, MILLISECONDS))
        .allMatch(Future::isCancelled);
  }

  @Test
  void shutdownRunsDelayedTasksAndCancelsPeriodicOnes() throws Exception {
    block(pool);
    Future<String> delayed = pool.schedule(() -> "ran", 5, MILLISECONDS);
    Future<?> periodic = pool.scheduleWithFixedDelay(NOTHING, 1, 1, DAYS);
    assertThat(pool.isShutdown()).isFalse();
    pool.shutdown();

    assertThat(pool.isShutdown()).isTrue();
    assertThat(periodic.isCancelled()).isTrue();
    assertThatThrownBy(() -> pool.execute(NOTHING)).isInstanceOf(RejectedExecutionException.class);
    assertThat(pool.awaitTermination(10, MILLISECONDS)).isFalse();
    assertThat(pool.isTerminated()).isFalse();
    release.countDown();
    assertThat(pool.awaitTermination(1, DAYS)).isTrue();
    assertThat(pool.isTerminated()).isTrue();
    assertThat(delayed.resultNow()).isEqualTo("ran");
    assertThat(log).as("interrupts").isEmpty();
  }

  @Test
  void aPeriodicTaskThatIsRunningAtShutdownEndsCancelled() throws Exception {
    Future<?> periodic = pool.scheduleAtFixedRate(this::waitForRelease, 0, 1, DAYS);
    log.take();
    pool.shutdown();
    release.countDown();
    pool.close();
    assertThat(periodic.isCancelled()).isTrue();
  }

  @Test
  void cancellingTheLastTaskAfterShutdownTerminates() throws Exception {
    ScheduledExecutorService three = pool(3);
    three.invokeAll(List.of(() -> 1, () -> 2, () -> 3));
    Future<?> far = three.schedule(NOTHING, 1, DAYS);
    three.shutdown();
    assertThat(three.awaitTermination(5, MILLISECONDS)).isFalse();
    far.cancel(false);
    assertThat(three.awaitTermination(1, DAYS)).isTrue();
  }

  @Test
  void shutdownNowInterruptsAndReturnsWhatHasNotBegun() throws Exception {
    block(pool);
    List<Future<?>> unrun = List.of(
        pool.submit(NOTHING),
        pool.schedule(NOTHING, 1, DAYS),
        pool.scheduleAtFixedRate(NOTHING, 1, 1, DAYS));
    pool.schedule(NOTHING, 1, DAYS).cancel(false);

    List<Runnable> returned = pool.shutdownNow();
    assertThat(returned).<Object>map(task -> task).containsExactlyInAnyOrderElementsOf(unrun);
    assertThat(returned)
        .map(task -> ((RunnableScheduledFuture<?>) task).isPeriodic())
        .containsOnlyOnce(true);
    assertThat(log.take()).isEqualTo("interrupted");
    assertThat(unrun).noneMatch(Future::isDone);
    returned.forEach(Runnable::run);
    assertThat(unrun).allMatch(Future::isCancelled);
  }

  @Test
  void aSlowThreadFactoryHoldsUpNoOtherCall() throws Exception {
    ScheduledExecutorService slow = pool(1, work -> {
      waitForRelease();
      return new Thread(work);
    });
    Together.run(() -> slow.execute(NOTHING), () -> {
      while (log.isEmpty()) {
        Thread.onSpinWait();
      }
      slow.shutdown();
      release.countDown();
    });
    assertThat(slow.awaitTermination(1, DAYS)).isTrue();
  }

  @Test
  void anUnusedExecutorHasNoThreadAndTerminatesAtOnce() {
    pool.shutdown();
    assertThat(pool.isTerminated()).isTrue();
    assertThat(threads).isEmpty();
  }

  @Test
  void withNoCoreThreadsOneLivesOnlyWhileTasksArePending() throws Exception {
    ScheduledExecutorService none = pool(0);
    for (int round = 0; round < 3; round++) {
      none.schedule(Thread::currentThread, 15, MILLISECONDS).get().join();
    }
    assertThat(none.isShutdown()).isFalse();
  }

  private ScheduledExecutorService pool(int size) {
    return pool(size, work -> {
      Thread thread = (kind == Kind.OURS_ON_VIRTUAL_THREADS
              ? Thread.ofVirtual()
              : Thread.ofPlatform())
          .uncaughtExceptionHandler((_, failure) -> log.add(failure))
          .unstarted(work);
      threads.add(thread);
      return thread;
    });
  }

  private ScheduledExecutorService pool(int size, ThreadFactory factory) {
    if (kind == Kind.JDK) {
      ScheduledThreadPoolExecutor jdk = new ScheduledThreadPoolExecutor(size, factory);
      jdk.setRemoveOnCancelPolicy(true);
      pools.add(jdk);
    } else {
      pools.add(TimerExecutors.newScheduledThreadPool(size, factory));
    }
    return pools.getLast();
  }

  /** Returns once a task that waits for the release is running. */
  private Future<?> block(ScheduledExecutorService executor) throws InterruptedException {
    Future<?> task = executor.submit(this::waitForRelease);
    assertThat(log.take()).isEqualTo("began");
    return task;
  }

  private void waitForRelease() {
    log.add("began");
    try {
      release.await();
    } catch (InterruptedException _) {
      log.add("interrupted");
      Thread.currentThread().interrupt();
    }
  }

  private static void sleep(int ms) {
    try {
      Thread.sleep(ms);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
