package dev.timerbench.workloads.trace;

import java.util.Arrays;

/** What becomes of an armed timer on an exact structure. */
public enum TimerOutcome {
  FIRED,
  STOPPED,
  /** Armed again while it was pending. */
  RESET,
  /** Pending at the trace's end, or armed for {@link Trace#NEVER} and left so. */
  LEFT_PENDING;

  /** Called once for each row that arms a timer. */
  interface Listener {
    /** {@code endRow} is the next row with the same id, or {@link #NO_ROW}. */
    void ended(int row, TimerOutcome outcome, int endRow);
  }

  static final int NO_ROW = -1;

  /**
   * Reports the outcome of every arming. This needs no queue: the next row with the same id
   * decides.
   */
  static void forEachArming(Trace trace, Listener listener) {
    int[] armedBy = new int[trace.ids()];
    Arrays.fill(armedBy, NO_ROW);
    for (int row = 0; row < trace.rows(); row++) {
      int armed = armedBy[trace.id(row)];
      if (armed != NO_ROW) {
        listener.ended(
            armed, trace.deadline(armed) <= trace.time(row) ? FIRED : outcomeAt(trace, row), row);
      }
      armedBy[trace.id(row)] = trace.arms(row) ? row : NO_ROW;
    }
    long lastTick = Math.min(trace.end(), Trace.NEVER - 1);
    for (int armed : armedBy) {
      if (armed != NO_ROW) {
        listener.ended(armed, trace.deadline(armed) <= lastTick ? FIRED : LEFT_PENDING, NO_ROW);
      }
    }
  }

  /** Returns the outcome of a timer that a row finds pending. */
  private static TimerOutcome outcomeAt(Trace trace, int row) {
    if (trace.arms(row)) {
      return RESET;
    }
    return trace.cutsOff(row) ? LEFT_PENDING : STOPPED;
  }
}
