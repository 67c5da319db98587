package dev.timerbench.workloads.kernel;

import dev.timerbench.workloads.trace.TimerOutcome;
import java.util.Arrays;
import java.util.List;

/** Pairs each start with the event that ends it. Events are named by their index. */
final class Pairing {
  private static final int NONE = -1;

  private final List<Event> events;
  private final int[] ends;
  private long strays;

  Pairing(List<Event> events, int timers) {
    this.events = events;
    ends = new int[events.size()];
    Arrays.fill(ends, NONE);
    int[] latestStart = new int[timers];
    Arrays.fill(latestStart, NONE);
    for (int index = 0; index < ends.length; index++) {
      Event event = events.get(index);
      int start = latestStart[event.timer()];
      TimerOutcome sofar = start == NONE ? TimerOutcome.FIRED : fate(start);
      // The kernel logs a cancel just before each expiry and re-arm, so those overrule a cancel.
      if (sofar == TimerOutcome.LEFT_PENDING
          || (sofar == TimerOutcome.STOPPED
              && (event.kind() == Event.Kind.EXPIRY || event.rearms()))) {
        ends[start] = index;
      } else if (event.kind() != Event.Kind.START) {
        // A second cancel belongs to a start that was missed, and so does an expiry after it.
        latestStart[event.timer()] = NONE;
        strays++;
      }
      if (event.kind() == Event.Kind.START) {
        latestStart[event.timer()] = index;
      }
    }
  }

  TimerOutcome fate(int start) {
    if (ends[start] == NONE) {
      return TimerOutcome.LEFT_PENDING;
    }
    return switch (events.get(ends[start]).kind()) {
      case START -> TimerOutcome.RESET;
      case CANCEL -> TimerOutcome.STOPPED;
      default -> TimerOutcome.FIRED;
    };
  }

  /** Returns the event that ends a start which is not left pending. */
  int end(int start) {
    return ends[start];
  }

  boolean anyEnded() {
    return Arrays.stream(ends)
        .anyMatch(end -> end != NONE
            && (events.get(end).kind() != Event.Kind.START || events.get(end).rearms()));
  }

  /** Returns how many cancels and expiries belong to no start. */
  long strays() {
    return strays;
  }
}
