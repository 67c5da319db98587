package dev.timerbench.harness.experiment.services;

import dev.timerbench.structures.contract.Violation;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import org.HdrHistogram.Histogram;

/**
 * Shows that every timer fired once or was stopped, and records how early or late they fired. One
 * thread at a time starts them, and one at a time fires them.
 */
final class FiringAudit {
  /** The most that rounding down can explain. A histogram's values are counted from here. */
  private static final long MOST_EARLY_NS = Schedule.TICK_NS + Schedule.TICK_NS / 10;

  private static final long LATEST_NS = TimeUnit.HOURS.toNanos(1);

  // Each thread's counts, far enough apart to share no cache line.
  private static final int STARTED = 16;
  private static final int FIRED = 48;
  private static final int FIRED_EARLY = FIRED + 1;
  private static final int WORST_EARLY_NS = FIRED + 2;

  private final AtomicLongArray counts = new AtomicLongArray(80);
  private final LongAdder stopped = new LongAdder();
  private long excused;
  private volatile boolean firedAgain;
  private volatile Window window = new Window(0, 0);

  private record Window(long fromNs, long toNs, Histogram lateness) {
    Window(long fromNs, long toNs) {
      this(fromNs, toNs, new Histogram(LATEST_NS, 3));
    }
  }

  void started() {
    count(STARTED);
  }

  void stopped(int timers) {
    stopped.add(timers);
  }

  /** Takes a timer's two times, which {@link Service} describes. */
  void fired(long earliestNs, int lagUs) {
    long now = System.nanoTime();
    if (now - earliestNs < 0) {
      count(FIRED_EARLY);
      counts.setPlain(WORST_EARLY_NS, Math.max(counts.getPlain(WORST_EARLY_NS), earliestNs - now));
    }
    long dueNs = earliestNs - 1000L * lagUs;
    Window watched = window;
    // A timer that is too early for the histogram fails the cell.
    if (now - watched.fromNs >= 0 && dueNs - watched.toNs <= 0 && dueNs - now <= MOST_EARLY_NS) {
      watched.lateness.recordValue(now - dueNs + MOST_EARLY_NS);
    }
    count(FIRED);
  }

  /** Allows so many timers not to fire, since the run ends before they are due. */
  void excuse(long timers) {
    excused = timers;
  }

  void firedAgain() {
    firedAgain = true;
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
    while (unfired() > excused && System.nanoTime() - began < timeout.toNanos()) {
      LockSupport.parkNanos(Schedule.TICK_NS);
    }
  }

  /** Throws unless each timer that was not stopped fired once, and no earlier than is allowed. */
  void verify(boolean roundsDown) {
    if (unfired() > excused) {
      throw new Violation(unfired() - excused + " timers neither fired nor were stopped");
    }
    if (unfired() < 0 || firedAgain) {
      throw new Violation("a timer fired twice, or fired though it was stopped");
    }
    if (worstEarlyNs() > (roundsDown ? MOST_EARLY_NS : 0)) {
      throw new Violation("a timer fired " + worstEarlyNs() + " ns early");
    }
  }

  long watchedFirings() {
    return window.lateness.getTotalCount();
  }

  /** Returns NaN if no timer fired in the watched span. */
  double latenessNs(double percentile) {
    Histogram lateness = window.lateness;
    return lateness.getTotalCount() == 0
        ? Double.NaN
        : (double) (lateness.getValueAtPercentile(percentile) - MOST_EARLY_NS);
  }

  /** Returns the share of all firings that were early. */
  double earlyShare() {
    return (double) counts.get(FIRED_EARLY) / (double) counts.get(FIRED);
  }

  long worstEarlyNs() {
    return counts.get(WORST_EARLY_NS);
  }

  private long unfired() {
    return counts.get(STARTED) - stopped.sum() - counts.get(FIRED);
  }

  private void count(int index) {
    counts.setRelease(index, counts.getPlain(index) + 1);
  }
}
