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
 * kernel is not exact, so a deadline is moved where it would give its timer another fate.
 */
final class Conversion {
  private final List<Event> events;
  private final Pairing pairing;
  private final Timeline timeline;
  private final Map<ImportNote, Long> remarks;

  /** For each address: its id in the trace, and the time from which that id can be armed again. */
  private final int[] ids;

  private final long[] freeAt;
  private int idCount;

  Conversion(List<Event> events, int timers, Timeline timeline, Map<ImportNote, Long> remarks) {
    this.events = events;
    this.pairing = new Pairing(events, timers);
    this.timeline = timeline;
    this.remarks = remarks;
    ids = new int[timers];
    freeAt = new long[timers];
    Arrays.fill(freeAt, Trace.NEVER);
    remarks.put(ImportNote.NO_START, pairing.strays());
  }

  Imported run(Path file, boolean keepPending) {
    long[] delays = new long[events.size()];
    BitSet kept = choose(keepPending, delays);
    if (kept.isEmpty()) {
      throw new InputException(
          file + ": "
              + (remarks.containsKey(ImportNote.UNKNOWN_CLOCK)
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
        arm(rows, index, fitToFate(index, delays[index], end));
      } else {
        rows.stop(timeline.time(index), ids[events.get(index).timer()]);
      }
    });
    remarks.values().removeIf(count -> count == 0);
    return new Imported(rows.build(idCount, Integer::toString), timeline.tick(), remarks);
  }

  /**
   * Returns the last event's time, or the next tick if a timer that fired is not due until then.
   */
  private long end() {
    long last = timeline.time(events.size() - 1);
    for (int index = events.size() - 1; index >= 0 && timeline.time(index) == last; index--) {
      if (events.get(index).kind() == Event.Kind.START
          && pairing.fate(index) == TimerOutcome.FIRED) {
        return last + 1;
      }
    }
    return last;
  }

  /** Returns the events that become rows, and fills in the delays of those that arm a timer. */
  private BitSet choose(boolean keepPending, long[] delays) {
    BitSet kept = new BitSet();
    // Backward, since a timer would fire if the start that re-armed it were left out.
    for (int index = events.size() - 1; index >= 0; index--) {
      if (events.get(index).kind() != Event.Kind.START) {
        continue;
      }
      TimerOutcome fate = pairing.fate(index);
      // Where a re-arm is left out, the cancel that came with it is still a stop.
      boolean cancelled = fate == TimerOutcome.STOPPED
          || (fate == TimerOutcome.RESET && events.get(pairing.end(index)).rearms());
      OptionalLong delay = timeline.delay(
          index,
          fate == TimerOutcome.FIRED ? OptionalInt.of(pairing.end(index)) : OptionalInt.empty());
      if (delay.isEmpty()) {
        remark(ImportNote.UNKNOWN_CLOCK);
      } else if (fate == TimerOutcome.RESET
          ? !cancelled && !kept.get(pairing.end(index))
          : fate == TimerOutcome.LEFT_PENDING && !keepPending) {
        remark(ImportNote.NO_END);
      } else {
        delays[index] = Math.max(1, delay.getAsLong());
        kept.set(index);
        if (cancelled) {
          kept.set(pairing.end(index));
        }
      }
    }
    return kept;
  }

  private void arm(Trace.Builder rows, int start, long delay) {
    int timer = events.get(start).timer();
    long time = timeline.time(start);
    // A timer that fired within its first tick is due at the next, and holds its id until then.
    if (time < freeAt[timer]) {
      ids[timer] = idCount++;
    }
    freeAt[timer] = pairing.fate(start) == TimerOutcome.FIRED ? time + delay : time;
    rows.arm(time, ids[timer], delay);
  }

  private long fitToFate(int start, long asked, long end) {
    TimerOutcome fate = pairing.fate(start);
    if (fate == TimerOutcome.LEFT_PENDING) {
      remark(ImportNote.KEPT_PENDING);
    }
    long until = fate == TimerOutcome.LEFT_PENDING ? end : timeline.time(pairing.end(start));
    long life = until - timeline.time(start);
    long delay =
        fate == TimerOutcome.FIRED ? Math.min(asked, Math.max(1, life)) : Math.max(asked, life + 1);
    if (delay != asked) {
      remark(delay < asked ? ImportNote.SHORTENED : ImportNote.LENGTHENED);
    }
    return delay;
  }

  private void remark(ImportNote remark) {
    remarks.merge(remark, 1L, Long::sum);
  }
}
