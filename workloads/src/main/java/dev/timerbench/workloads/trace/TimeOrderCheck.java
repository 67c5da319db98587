package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.InputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a file's rows are only slightly out of order, as when threads share a log. No bound
 * is a length of time, since a tick may be of any length.
 */
final class TimeOrderCheck {
  /** A row may come at most this many rows after one with a later time. */
  static final int WINDOW = 100_000;

  /**
   * Small backward steps are normal, but near the start of a log they look like a restart of the
   * clock. A step counts as a restart only if it is over this many times as long as the others.
   */
  private static final int RESTART_FACTOR = 4;

  private final Path file;

  /** A ring of what {@link #latest} was before each of the last rows. */
  private final long[] latestBefore = new long[WINDOW];

  private int rows;
  private long earliest = Trace.NEVER;
  private long latest;
  private long latestLine;
  private long previous;
  private int movedRows;
  private long furthestMove;
  private long longestOrdinaryStep = 1;

  /** The previous row's step, if it went back over more than half of the time before it. */
  private @Nullable StepBack suspect;

  private @Nullable StepBack longestRestart;

  private record StepBack(long line, long from, long to) {
    long ticks() {
      return from - to;
    }
  }

  TimeOrderCheck(Path file) {
    this.file = file;
  }

  void add(long line, long time) {
    int slot = rows++ % WINDOW;
    if (time < latestBefore[slot]) {
      throw refusal(
          new StepBack(line, latest, time),
          "past more than " + TraceLimit.withCommas(WINDOW) + " rows");
    }
    latestBefore[slot] = latest;
    watchForRestart(line, time);
    if (time < latest) {
      movedRows++;
      furthestMove = Math.max(furthestMove, latest - time);
    } else {
      latest = time;
      latestLine = line;
    }
    earliest = Math.min(earliest, time);
    previous = time;
  }

  private void watchForRestart(long line, long time) {
    // After a row that was merely held up, the log goes on from where it was.
    if (suspect != null && time < suspect.from()) {
      confirm(suspect);
    }
    suspect = null;
    if (time < previous) {
      if (latest - time > time - earliest) {
        suspect = new StepBack(line, previous, time);
      } else {
        longestOrdinaryStep = Math.max(longestOrdinaryStep, previous - time);
      }
    }
  }

  private void confirm(StepBack restart) {
    if (longestRestart == null || restart.ticks() > longestRestart.ticks()) {
      longestRestart = restart;
    }
  }

  /** Refuses a restart of the clock, which takes the whole file to tell from ordinary disorder. */
  void finish() {
    if (suspect != null && suspect.to() == earliest) {
      confirm(suspect);
    }
    if (longestRestart != null
        && (longestRestart.ticks() - 1) / RESTART_FACTOR >= longestOrdinaryStep) {
      throw refusal(longestRestart, "as if the clock restarted or a second log began");
    }
  }

  private InputException refusal(StepBack step, String how) {
    return new InputException(
        file,
        step.line(),
        "time goes backward, from " + step.from() + " to " + step.to() + ", " + how
            + "; give one log at a time, or sort the rows if they share a clock");
  }

  long latest() {
    return latest;
  }

  long latestLine() {
    return latestLine;
  }

  int movedRows() {
    return movedRows;
  }

  long furthestMove() {
    return furthestMove;
  }
}
