package dev.timerbench.harness.experiment.services;

import dev.timerbench.structures.contract.Violation;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import org.HdrHistogram.Histogram;

/**
 * Shows that every timer fired once or was stopped, and records how late they fired. One thread
 * starts and stops, and one other fires. A timer's ticket is any number that it keeps for life.
 */
final class FiringAudit {
  /** A histogram holds no negative values, but services that round down fire up to 1 ms early. */
  private static final long EARLIEST_NS = -2_000_000;

  private static final long LATEST_NS = TimeUnit.HOURS.toNanos(1);

  // Each thread's count and sum of tickets, far enough apart to share no cache line.
  private static final int OPEN = 16;
  private static final int FIRED = 48;
  private final AtomicLongArray counts = new AtomicLongArray(64);

  private volatile Window window = new Window(0, 0);

  private record Window(long fromNs, long toNs, Histogram lateness) {
    Window(long fromNs, long toNs) {
      this(fromNs, toNs, new Histogram(LATEST_NS, 3));
    }
  }

  void started(long ticket) {
    count(OPEN, 1, ticket);
  }

  void stopped(long ticket) {
    count(OPEN, -1, -ticket);
  }

  void fired(long ticket, long dueNs) {
    long now = System.nanoTime();
    Window watched = window;
    if (now - watched.fromNs >= 0 && dueNs - watched.toNs <= 0) {
      watched.lateness.recordValue(Math.max(0, now - dueNs - EARLIEST_NS));
    }
    count(FIRED, 1, ticket);
  }

  /** Records the timers that are due or overdue in a span of time, however late they fire. */
  void watch(long fromNs, long toNs) {
    window = new Window(fromNs, toNs);
  }

  void watchUntil(long toNs) {
    window = new Window(window.fromNs, toNs, window.lateness);
  }

  /** Waits until as many timers have fired as were not stopped, or until the timeout. */
  void awaitFirings(Duration timeout) {
    long began = System.nanoTime();
    while (unfired() > 0 && System.nanoTime() - began < timeout.toNanos()) {
      LockSupport.parkNanos(Schedule.TICK_NS);
    }
  }

  /** Throws unless the timers that fired are exactly those that were not stopped. */
  void verify() {
    if (unfired() > 0) {
      throw new Violation(unfired() + " timers neither fired nor were stopped");
    }
    if (unfired() < 0 || counts.get(OPEN + 1) != counts.get(FIRED + 1)) {
      throw new Violation("a timer fired twice, or fired though it was stopped");
    }
  }

  /** Returns NaN if no timer fired in the watched span. */
  double latenessNs(double percentile) {
    Histogram lateness = window.lateness;
    return lateness.getTotalCount() == 0
        ? Double.NaN
        : (double) (lateness.getValueAtPercentile(percentile) + EARLIEST_NS);
  }

  private long unfired() {
    return counts.get(OPEN) - counts.get(FIRED);
  }

  private void count(int side, int count, long ticket) {
    counts.setPlain(side + 1, counts.getPlain(side + 1) + ticket);
    counts.setRelease(side, counts.getPlain(side) + count);
  }
}
