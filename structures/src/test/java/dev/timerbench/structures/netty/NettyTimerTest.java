package dev.timerbench.structures.netty;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.netty.util.HashedWheelTimer;
import io.netty.util.Timeout;
import io.netty.util.Timer;
import io.netty.util.TimerTask;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Every case runs against Netty's own timer too. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
@org.junit.jupiter.api.Timeout(20)
class NettyTimerTest {
  private final BlockingQueue<Object> log = new LinkedBlockingQueue<>();
  private final Timer timer;

  NettyTimerTest(boolean ours) {
    timer = ours
        ? new NettyTimer(
            Thread.ofPlatform().uncaughtExceptionHandler((_, _) -> {}).factory())
        : new HashedWheelTimer(1, MILLISECONDS);
  }

  @AfterEach
  void stop() {
    timer.stop();
  }

  @Test
  void aTaskGetsItsExpiredTimeoutAndNotEarly() throws InterruptedException {
    long began = System.nanoTime();
    TimerTask task = log::add;
    Timeout timeout = timer.newTimeout(task, 5, MILLISECONDS);
    assertThat(log.take()).isSameAs(timeout);
    assertThat(System.nanoTime() - began).isGreaterThanOrEqualTo(5_000_000);
    assertThat(timeout.cancel()).isFalse();
    assertThat(timeout.isExpired()).isTrue();
    assertThat(timeout.isCancelled()).isFalse();
    assertThat(timeout.task()).isSameAs(task);
    assertThat(timeout.timer()).isSameAs(timer);
  }

  @Test
  void aCancelSucceedsOnceAndTellsTheTask() throws InterruptedException {
    Timeout timeout = timer.newTimeout(
        new TimerTask() {
          @Override
          public void run(Timeout expired) {
            log.add("ran");
          }

          @Override
          public void cancelled(Timeout cancelled) {
            log.add(cancelled);
          }
        },
        Long.MAX_VALUE,
        DAYS);
    assertThat(timeout.cancel()).isTrue();
    assertThat(timeout.cancel()).isFalse();
    assertThat(timeout.isCancelled()).isTrue();
    assertThat(timeout.isExpired()).isFalse();
    assertThat(log.take()).isSameAs(timeout);
    assertThat(timer.stop()).isEmpty();
  }

  @Test
  void aTaskMayStartAnotherAndThrow() throws InterruptedException {
    timer.newTimeout(
        timeout -> {
          timeout.timer().newTimeout(_ -> log.add("next"), 0, MILLISECONDS);
          throw new IOException("expected");
        },
        -1,
        MILLISECONDS);
    assertThat(log.take()).isEqualTo("next");
  }

  @Test
  void stopInterruptsTheRunningTaskAndCancelsTheRest() throws InterruptedException {
    Timeout far = timer.newTimeout(log::add, 1, DAYS);
    timer.newTimeout(
        _ -> {
          log.add(Thread.currentThread());
          try {
            Thread.sleep(Long.MAX_VALUE);
          } catch (InterruptedException _) {
            // This is how it ends.
          }
        },
        1,
        MILLISECONDS);
    Thread worker = (Thread) log.take();

    assertThat(timer.stop()).containsExactly(far);
    assertThat(far.isCancelled()).isTrue();
    assertThat(worker.isAlive()).isFalse();
    assertThatIllegalStateException().isThrownBy(() -> timer.newTimeout(log::add, 1, DAYS));
  }
}
