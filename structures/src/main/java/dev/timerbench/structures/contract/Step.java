package dev.timerbench.structures.contract;

import java.util.List;

/**
 * One step of a scenario. Any sequence of steps is a valid scenario, so a failing one can be cut
 * down.
 */
public sealed interface Step {
  /** Calls start. */
  record Start(int id, long deadline) implements Step {
    @Override
    public String toString() {
      return "start(" + id + ", " + deadline + ")";
    }
  }

  /** Calls stop. */
  record Stop(int id) implements Step {
    @Override
    public String toString() {
      return "stop(" + id + ")";
    }
  }

  /** Calls advance. */
  record Advance(long to) implements Step {
    @Override
    public String toString() {
      return "advance(" + to + ")";
    }
  }

  /** Wakes when the structure asks, as an event loop does, until a tick. */
  record Sleep(long until) implements Step {
    @Override
    public String toString() {
      return "advance(nextWakeup()) until " + until;
    }
  }

  /**
   * Gives the next callback that has no task yet some starts and stops to make, and perhaps a
   * throw.
   */
  record InCallback(List<Step> steps, boolean thenThrow) implements Step {
    @Override
    public String toString() {
      return "in the next callback: " + steps + (thenThrow ? ", then throw" : "");
    }
  }
}
