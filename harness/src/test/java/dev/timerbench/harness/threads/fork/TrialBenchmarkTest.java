package dev.timerbench.harness.threads.fork;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class TrialBenchmarkTest {
  private record Leaky(Semaphore release) implements Trial<String> {
    @Override
    public String run() {
      new Thread(release::acquireUninterruptibly, "forgotten").start();
      return "done";
    }

    @Override
    public Duration length() {
      return Duration.ZERO;
    }
  }

  @Test
  void aThreadThatOutlivesItsTrialFailsIt() {
    Semaphore release = new Semaphore(0);
    try {
      assertThatThrownBy(() -> TrialBenchmark.runLeavingNoThread(new Leaky(release)))
          .hasMessage("the thread forgotten outlived the run");
    } finally {
      release.release();
    }
  }
}
