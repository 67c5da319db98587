package dev.timerbench.structures.adaptive;

/**
 * When to give memory back: only as often as the starts can pay for taking it again. A trim comes
 * after many starts, and again and again as the last eighth of a peak ends.
 */
final class TrimSchedule {
  /** Fewer starts than this do not pay for a new wheel. */
  private static final int LEAST_STARTS = 4096;

  // One start in a steady load, or one timer in a peak, pays for searching and copying so many ids.
  private static final int IDS_PER_START = 4;
  private static final int IDS_PER_PEAK_TIMER = 64;

  private static final int REMOVALS_PER_STEP = 32;

  private int starts;
  private int peak;

  /** A trim is due when this few timers are left; -1 if no peak is ending. */
  private int trimAt = -1;

  private int trimIdsAt;

  /** Notes some starts, and returns whether everything should be trimmed now. */
  boolean isDueAfter(int newStarts, int pending, int ids) {
    if (pending >= LEAST_STARTS && pending / 8 > trimAt) {
      peak = pending;
      trimAt = pending / 8;
      trimIdsAt = trimAt;
    }
    starts += newStarts;
    if (starts < Math.max(LEAST_STARTS, ids / IDS_PER_START)) {
      return false;
    }
    starts = 0;
    return true;
  }

  boolean isDueAt(int pending) {
    return pending <= trimAt;
  }

  /**
   * Schedules the next trim of this peak, and returns how many steps the removals have paid for.
   */
  int takeSteps(int pending) {
    int steps = 1 + (trimAt - pending) / REMOVALS_PER_STEP;
    trimAt = pending == 0 ? -1 : Math.max(0, pending - REMOVALS_PER_STEP);
    return steps;
  }

  /** Returns whether this trim should search the ids, which waits until the timers have halved. */
  boolean takeIdSearch(int pending, int ids) {
    if (pending > trimIdsAt || peak < ids / IDS_PER_PEAK_TIMER) {
      return false;
    }
    trimIdsAt = pending / 2;
    return true;
  }
}
