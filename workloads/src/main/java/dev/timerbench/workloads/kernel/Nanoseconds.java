package dev.timerbench.workloads.kernel;

import dev.timerbench.workloads.trace.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The hrtimers' clock. Times come from the lines' stamps, but deadlines are on the timer's own
 * clock, whose lead over the stamps only expiries tell.
 */
final class Nanoseconds implements Timeline {
  /** Readings past this, 31 years, count from 1970 and not from boot. */
  private static final long WALL_CLOCK = 1_000_000_000_000_000_000L;

  /** The kernel's "never" is KTIME_MAX, give or take some slack. */
  private static final long ENDLESS = 1L << 62;

  /** The median of this many expiries follows drift, and ignores the odd one on a third clock. */
  private static final int NEIGHBOURS = 9;

  private final List<Event> events;
  private final long tickNanos;
  private final int[] bootExpiries;
  private final int[] wallExpiries;

  Nanoseconds(List<Event> events, long tickNanos) {
    this.events = events;
    this.tickNanos = tickNanos;
    bootExpiries = expiries(false);
    wallExpiries = expiries(true);
  }

  private int[] expiries(boolean wall) {
    return IntStream.range(0, events.size())
        .filter(index -> events.get(index).kind() == Event.Kind.EXPIRY)
        .filter(index -> (events.get(index).now() > WALL_CLOCK) == wall)
        .toArray();
  }

  @Override
  public long time(int event) {
    return elapsed(event) / tickNanos;
  }

  private long elapsed(int event) {
    return events.get(event).stamp() - events.get(0).stamp();
  }

  @Override
  public OptionalLong delay(int start, OptionalInt expiry) {
    long expires = events.get(start).expires();
    if (expires >= ENDLESS) {
      return OptionalLong.of(Trace.NEVER);
    }
    OptionalLong lead =
        expiry.isPresent() ? OptionalLong.of(leadAt(expiry.getAsInt())) : leadNear(start);
    if (lead.isEmpty()) {
      return lead;
    }
    long deadline = expires - lead.getAsLong() - events.get(0).stamp();
    return OptionalLong.of(Math.floorDiv(deadline, tickNanos) - time(start));
  }

  private long leadAt(int expiry) {
    return events.get(expiry).now() - events.get(expiry).stamp();
  }

  private OptionalLong leadNear(int start) {
    Event event = events.get(start);
    boolean wall = event.expires() > WALL_CLOCK;
    int[] expiries = wall ? wallExpiries : bootExpiries;
    if (expiries.length == 0) {
      // LTTng's stamps are themselves on the wall clock.
      return wall && event.stamp() > WALL_CLOCK ? OptionalLong.of(0) : OptionalLong.empty();
    }
    int next = -Arrays.binarySearch(expiries, start) - 1;
    int from = Math.max(0, Math.min(next - NEIGHBOURS / 2, expiries.length - NEIGHBOURS));
    long[] leads = new long[Math.min(NEIGHBOURS, expiries.length)];
    Arrays.setAll(leads, index -> leadAt(expiries[from + index]));
    Arrays.sort(leads);
    return OptionalLong.of(leads[(leads.length - 1) / 2]);
  }

  @Override
  public String tick() {
    return tickNanos + " ns";
  }
}
