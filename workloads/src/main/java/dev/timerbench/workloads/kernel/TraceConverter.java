package dev.timerbench.workloads.kernel;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.trace.TimerOutcome;
import dev.timerbench.workloads.trace.Trace;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Writes events as rows, such that an exact structure fires what the kernel fired and no more. The
 * kernel is not exact, so a deadline is moved where it would give its timer a different outcome.
 */
final class TraceConverter {
  private final List<TimerEvent> events;
  private final StartEndMatcher matcher;
  private final EventClock eventClock;
  private final Map<ImportNote, Long> notes;

  /** For each address: its id in the trace, and the time from which that id can be armed again. */
  private final int[] ids;

  private final long[] freeAt;
  private int idCount;

  TraceConverter(
      List<TimerEvent> events, int timers, EventClock eventClock, Map<ImportNote, Long> notes) {
    this.events = events;
    this.matcher = new StartEndMatcher(events, timers);
    this.eventClock = eventClock;
    this.notes = notes;
    ids = new int[timers];
    freeAt = new long[timers];
    Arrays.fill(freeAt, Trace.NEVER);
    notes.put(ImportNote.NO_START, matcher.unmatched());
  }

  ImportResult run(Path file, boolean keepPending) {
    long[] delays = new long[events.size()];
    BitSet kept = selectEvents(keepPending, delays);
    if (kept.isEmpty()) {
      throw new InputException(
          file + ": "
              + (notes.containsKey(ImportNote.UNKNOWN_CLOCK)
                  ? "no hrtimer_expire_entry event tells the time on the timers' clock; record that event too"
                  : "no timer both starts and ends in the recording; record for longer, or give --keep-pending"));
    }
    Trace.Builder rows = new Trace.Builder();
    long end = end();
    if (keepPending) {
      rows.endAt(end);
    }
    kept.stream().forEach(index -> {
      if (delays[index] > 0) {
        arm(rows, index, delayForOutcome(index, delays[index], end));
      } else {
        rows.stop(eventClock.time(index), ids[events.get(index).timer()]);
      }
    });
    notes.values().removeIf(count -> count == 0);
    return new ImportResult(rows.build(idCount, Integer::toString), eventClock.tick(), notes);
  }

  /**
   * Returns the last event's time, or the next tick if a timer that fired is not due until then.
   */
  private long end() {
    long last = eventClock.time(events.size() - 1);
    for (int index = events.size() - 1; index >= 0 && eventClock.time(index) == last; index--) {
      if (events.get(index).kind() == TimerEvent.Kind.START
          && matcher.outcome(index) == TimerOutcome.FIRED) {
        return last + 1;
      }
    }
    return last;
  }

  /** Returns the events that become rows, and fills in the delays of those that arm a timer. */
  private BitSet selectEvents(boolean keepPending, long[] delays) {
    BitSet kept = new BitSet();
    // Backward, since a timer would fire if the start that re-armed it were left out.
    for (int index = events.size() - 1; index >= 0; index--) {
      if (events.get(index).kind() != TimerEvent.Kind.START) {
        continue;
      }
      TimerOutcome outcome = matcher.outcome(index);
      // Where a re-arm is left out, the cancel that came with it is still a stop.
      boolean cancelled = outcome == TimerOutcome.STOPPED
          || (outcome == TimerOutcome.RESET && events.get(matcher.end(index)).rearms());
      OptionalLong delay = eventClock.delay(
          index,
          outcome == TimerOutcome.FIRED ? OptionalInt.of(matcher.end(index)) : OptionalInt.empty());
      if (delay.isEmpty()) {
        note(ImportNote.UNKNOWN_CLOCK);
      } else if (outcome == TimerOutcome.RESET
          ? !cancelled && !kept.get(matcher.end(index))
          : outcome == TimerOutcome.LEFT_PENDING && !keepPending) {
        note(ImportNote.NO_END);
      } else {
        delays[index] = Math.max(1, delay.getAsLong());
        kept.set(index);
        if (cancelled) {
          kept.set(matcher.end(index));
        }
      }
    }
    return kept;
  }

  private void arm(Trace.Builder rows, int start, long delay) {
    int timer = events.get(start).timer();
    long time = eventClock.time(start);
    // A timer that fired within its first tick is due at the next, and holds its id until then.
    if (time < freeAt[timer]) {
      ids[timer] = idCount++;
    }
    freeAt[timer] = matcher.outcome(start) == TimerOutcome.FIRED ? time + delay : time;
    rows.arm(time, ids[timer], delay);
  }

  private long delayForOutcome(int start, long asked, long end) {
    TimerOutcome outcome = matcher.outcome(start);
    if (outcome == TimerOutcome.LEFT_PENDING) {
      note(ImportNote.KEPT_PENDING);
    }
    long until = outcome == TimerOutcome.LEFT_PENDING ? end : eventClock.time(matcher.end(start));
    long life = until - eventClock.time(start);
    long delay = outcome == TimerOutcome.FIRED
        ? Math.min(asked, Math.max(1, life))
        : Math.max(asked, life + 1);
    if (delay != asked) {
      note(delay < asked ? ImportNote.SHORTENED : ImportNote.LENGTHENED);
    }
    return delay;
  }

  private void note(ImportNote note) {
    notes.merge(note, 1L, Long::sum);
  }
}
