package dev.timerbench.harness.engine.fork;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ThreadLeaksTest {
  @Test
  void aThreadThatOutlivesItsRivalFailsIt() {
    ThreadLeaks leaks = new ThreadLeaks();
    Semaphore release = new Semaphore(0);
    new Thread(release::acquireUninterruptibly, "forgotten").start();
    try {
      assertThatThrownBy(leaks::check).hasMessage("the thread forgotten outlived the run");
    } finally {
      release.release();
    }
  }
}
