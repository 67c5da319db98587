package dev.timerbench.harness.measure;

import dev.timerbench.harness.check.CheckedQueue;
import dev.timerbench.harness.check.Patience;
import dev.timerbench.harness.check.Violation;
import dev.timerbench.harness.results.Status;
import dev.timerbench.workloads.Clock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Ends a fork, with the reason, when its structure fails, hangs or passes the time budget. */
final class Watchdog {
  private static final Duration PATIENCE = Patience.USUAL.time();

  private static final Duration TIMING_PERIOD = Duration.ofSeconds(1);

  /** Laps of a very long trace have used up the clock's 63 bits. */
  static final class ClockExhausted extends RuntimeException {}

  private record CheckedPlay(CheckedQueue queue, Clock clock, Budget budget) {}

  private final Path reportFile;
  private volatile @Nullable CheckedPlay checked;
  private volatile Duration allowance = PATIENCE;
  private volatile Duration period = Budget.LOOK_PERIOD;
  private volatile long lastBeat = System.nanoTime();

  Watchdog(Path reportFile) {
    this.reportFile = reportFile;
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  /** Starts a fresh budget for checked play, whose calls show its progress. */
  void enforceBudget(CheckedQueue queue, Clock clock, int nsPerEvent) {
    checked = new CheckedPlay(queue, clock, new Budget(nsPerEvent, events(queue, clock)));
    beat();
  }

  private static long events(CheckedQueue queue, Clock clock) {
    return (long) clock.work((double) queue.events(), (double) queue.now());
  }

  /** From now on only {@link #beat} shows progress. */
  void expectBeatsWithin(Duration time) {
    checked = null;
    allowance = PATIENCE.plus(time);
    period = TIMING_PERIOD;
    beat();
  }

  void beat() {
    lastBeat = System.nanoTime();
  }

  /** Runs code that calls the structure; if anything comes out of it, the fork ends. */
  void guard(Runnable work) {
    try {
      work.run();
      beat();
    } catch (Throwable failure) {
      giveUp(failure);
    }
  }

  private void giveUp(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      checked = null;
      end(Status.OVER_BUDGET, "it does not fit the heap");
    } else if (failure instanceof ClockExhausted) {
      end(Status.OUT_OF_RANGE, "repeating the tape overflows the clock; use a coarser tick");
    } else {
      end(Status.FAILED, Violation.describe(failure));
    }
  }

  private void watch() {
    Optional<ProcessHandle> run = ProcessHandle.current().parent();
    long calls = 0;
    // A fork whose run was killed must not go on disturbing the machine.
    while (run.map(ProcessHandle::isAlive).orElse(true)) {
      LockSupport.parkNanos(period.toNanos());
      calls = checkBudget(calls);
      if (System.nanoTime() - lastBeat > allowance.toNanos()) {
        end(Status.FAILED, new Patience(allowance).complaint());
      }
    }
    Runtime.getRuntime().halt(1);
  }

  /** A structure that is slow still answers calls; one that answers none may be hanging instead. */
  private long checkBudget(long callsBefore) {
    CheckedPlay current = checked;
    if (current == null || current.queue().calls() == callsBefore) {
      return callsBefore;
    }
    current.budget().charge(System.nanoTime() - lastBeat);
    beat();
    if (current.budget().isSpentAt(events(current.queue(), current.clock()))) {
      end(Status.OVER_BUDGET, current.budget().complaint());
    }
    return current.queue().calls();
  }

  private synchronized void end(Status status, String reason) {
    try {
      ForkReport.of(status, reason).write(reportFile);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
