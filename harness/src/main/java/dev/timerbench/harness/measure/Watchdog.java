package dev.timerbench.harness.measure;

import dev.timerbench.harness.check.CheckedQueue;
import dev.timerbench.harness.check.Patience;
import dev.timerbench.harness.check.Violation;
import dev.timerbench.harness.results.Status;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Ends a fork, with the reason, when its structure fails, hangs or passes the time budget. */
final class Watchdog {
  private static final Duration PATIENCE = Patience.USUAL.time();

  /** Time that the budget allows for loading classes and compiling. */
  private static final Duration GRACE = Duration.ofMillis(400);

  private static final Duration CHECKING_PERIOD = Duration.ofMillis(50);
  private static final Duration TIMING_PERIOD = Duration.ofSeconds(1);

  /** Laps of a very long trace have used up the clock's 63 bits. */
  static final class ClockExhausted extends RuntimeException {}

  private record Budget(CheckedQueue queue, int nsPerEvent, long since, long eventsBefore) {
    boolean isSpent() {
      return System.nanoTime() - since
          > GRACE.toNanos() + (queue.events() - eventsBefore) * nsPerEvent;
    }
  }

  private final Path reportFile;
  private volatile @Nullable Budget budget;
  private volatile Duration allowance = PATIENCE;
  private volatile Duration period = CHECKING_PERIOD;
  private volatile long lastBeat = System.nanoTime();

  Watchdog(Path reportFile) {
    this.reportFile = reportFile;
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  /** Starts a fresh budget for checked play, whose calls show its progress. */
  void enforceBudget(CheckedQueue queue, int nsPerEvent) {
    budget = new Budget(queue, nsPerEvent, System.nanoTime(), queue.events());
    beat();
  }

  /** From now on only {@link #beat} shows progress. */
  void expectBeatsWithin(Duration time) {
    budget = null;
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
      budget = null;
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
    Budget current = budget;
    if (current == null || current.queue().calls() == callsBefore) {
      return callsBefore;
    }
    beat();
    if (current.isSpent() && callsBefore > 0) {
      end(
          Status.OVER_BUDGET,
          "it needs more than the budget of " + current.nsPerEvent() + " ns per event");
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
