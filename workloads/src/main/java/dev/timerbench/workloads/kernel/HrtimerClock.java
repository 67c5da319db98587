package dev.timerbench.workloads.kernel;

import dev.timerbench.workloads.trace.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The hrtimers' clock. Times come from the lines' timestamps, but deadlines are on the timer's own
 * clock. Only expiry events show the offset between the two.
 */
final class HrtimerClock implements EventClock {
  /** Readings past this, 31 years, count from 1970 and not from boot. */
  private static final long WALL_CLOCK = 1_000_000_000_000_000_000L;

  /** The kernel's "never" is KTIME_MAX, give or take some slack. */
  private static final long NEVER_FROM = 1L << 62;

  /** The median of this many expiries follows drift, and ignores an outlier from another clock. */
  private static final int NEIGHBOURS = 9;

  private final List<TimerEvent> events;
  private final long tickNanos;
  private final int[] bootExpiries;
  private final int[] wallExpiries;

  HrtimerClock(List<TimerEvent> events, long tickNanos) {
    this.events = events;
    this.tickNanos = tickNanos;
    bootExpiries = expiries(false);
    wallExpiries = expiries(true);
  }

  private int[] expiries(boolean wall) {
    return IntStream.range(0, events.size())
        .filter(index -> events.get(index).kind() == TimerEvent.Kind.EXPIRY)
        .filter(index -> (events.get(index).now() > WALL_CLOCK) == wall)
        .toArray();
  }

  @Override
  public long time(int event) {
    return elapsed(event) / tickNanos;
  }

  private long elapsed(int event) {
    return events.get(event).timestamp() - events.getFirst().timestamp();
  }

  @Override
  public OptionalLong delay(int start, OptionalInt expiry) {
    long expires = events.get(start).expires();
    if (expires >= NEVER_FROM) {
      return OptionalLong.of(Trace.NEVER);
    }
    OptionalLong offset =
        expiry.isPresent() ? OptionalLong.of(offsetAt(expiry.getAsInt())) : offsetNear(start);
    if (offset.isEmpty()) {
      return offset;
    }
    long deadline = expires - offset.getAsLong() - events.getFirst().timestamp();
    return OptionalLong.of(Math.floorDiv(deadline, tickNanos) - time(start));
  }

  private long offsetAt(int expiry) {
    return events.get(expiry).now() - events.get(expiry).timestamp();
  }

  private OptionalLong offsetNear(int start) {
    TimerEvent event = events.get(start);
    boolean wall = event.expires() > WALL_CLOCK;
    int[] expiries = wall ? wallExpiries : bootExpiries;
    if (expiries.length == 0) {
      // LTTng's timestamps are themselves on the wall clock.
      return wall && event.timestamp() > WALL_CLOCK ? OptionalLong.of(0) : OptionalLong.empty();
    }
    int next = -Arrays.binarySearch(expiries, start) - 1;
    int from = Math.max(0, Math.min(next - NEIGHBOURS / 2, expiries.length - NEIGHBOURS));
    long[] offsets = new long[Math.min(NEIGHBOURS, expiries.length)];
    Arrays.setAll(offsets, index -> offsetAt(expiries[from + index]));
    Arrays.sort(offsets);
    return OptionalLong.of(offsets[(offsets.length - 1) / 2]);
  }

  @Override
  public String tick() {
    return tickNanos + " ns";
  }
}
