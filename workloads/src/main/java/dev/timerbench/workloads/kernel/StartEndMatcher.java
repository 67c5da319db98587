package dev.timerbench.workloads.kernel;

import dev.timerbench.workloads.trace.TimerOutcome;
import java.util.Arrays;
import java.util.List;

/** Pairs each start with the event that ends it. Events are named by their index. */
final class StartEndMatcher {
  private static final int NONE = -1;

  private final List<TimerEvent> events;
  private final int[] ends;
  private long unmatched;

  StartEndMatcher(List<TimerEvent> events, int timers) {
    this.events = events;
    ends = new int[events.size()];
    Arrays.fill(ends, NONE);
    int[] latestStart = new int[timers];
    Arrays.fill(latestStart, NONE);
    for (int index = 0; index < ends.length; index++) {
      TimerEvent event = events.get(index);
      int start = latestStart[event.timer()];
      TimerOutcome outcomeSoFar = start == NONE ? TimerOutcome.FIRED : outcome(start);
      // The kernel logs a cancel just before each expiry and re-arm, so those overrule a cancel.
      if (outcomeSoFar == TimerOutcome.LEFT_PENDING
          || (outcomeSoFar == TimerOutcome.STOPPED
              && (event.kind() == TimerEvent.Kind.EXPIRY || event.rearms()))) {
        ends[start] = index;
      } else if (event.kind() != TimerEvent.Kind.START) {
        // A second cancel belongs to a start that was missed, and so does an expiry after it.
        latestStart[event.timer()] = NONE;
        unmatched++;
      }
      if (event.kind() == TimerEvent.Kind.START) {
        latestStart[event.timer()] = index;
      }
    }
  }

  TimerOutcome outcome(int start) {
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
            && (events.get(end).kind() != TimerEvent.Kind.START
                || events.get(end).rearms()));
  }

  /** Returns how many cancels and expiries belong to no start. */
  long unmatched() {
    return unmatched;
  }
}
