package dev.timerbench.harness.threads.fork;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.engine.fork.ExitHooks;
import dev.timerbench.harness.record.Status;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.SerializationUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A trial's life in its fork. It replaces the trial in its file by the reading or the failure. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
public class TrialBenchmark {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final long THREAD_EXIT_MS = 1000;

  @Param("")
  public String file;

  @Benchmark
  public void run() throws IOException, InterruptedException {
    ExitHooks.withParent();
    Trial<?> trial = SerializationUtils.deserialize(Files.readAllBytes(Path.of(file)));
    FutureTask<Serializable> task = new FutureTask<>(() -> runLeavingNoThread(trial));
    new Thread(task, "trial").start();
    Duration limit = trial.length().plus(PATIENCE);
    try {
      answer(task.get(limit.toMillis(), TimeUnit.MILLISECONDS));
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      giveUp(
          cause instanceof OutOfMemoryError
              ? new TrialFailure(Status.OVER_BUDGET, "it does not fit the heap")
              : new TrialFailure(
                  Status.FAILED, requireNonNullElse(cause.getMessage(), "" + cause)));
    } catch (TimeoutException e) {
      giveUp(new TrialFailure(Status.FAILED, "it hung for " + limit.toSeconds() + " s"));
    }
  }

  static Serializable runLeavingNoThread(Trial<?> trial) throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Serializable reading = trial.run();
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!before.contains(thread)) {
        thread.join(THREAD_EXIT_MS);
        if (thread.isAlive()) {
          throw new IllegalStateException("the thread " + thread.getName() + " outlived the run");
        }
      }
    }
    return reading;
  }

  private void answer(Serializable answer) throws IOException {
    Files.write(Path.of(file), SerializationUtils.serialize(answer));
  }

  /** Halts, because JMH would wait for the threads that a failed trial leaves. */
  private void giveUp(TrialFailure failure) throws IOException {
    answer(failure);
    Runtime.getRuntime().halt(1);
  }
}
