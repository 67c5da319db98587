package dev.timerbench.workloads.agent.calls;

import org.jspecify.annotations.Nullable;

/**
 * Something that happened to a timer or to its service. It refers to no object of the program's: a
 * timer is known by a key, and a service by its identity hash.
 */
public final class Call {
  /** Calls at one instant apply in this order. */
  public enum Kind {
    /** The value is the delay in nanoseconds. */
    START,
    /** The value is the timer's new key. */
    KEY_CHANGE,
    STOP,
    FIRE,
    /** A service drops all of its timers. */
    SHUTDOWN
  }

  public final Kind kind;
  public final long atNs;
  public final long key;
  public final long value;

  /** Only a start has one. */
  public final @Nullable Facility facility;

  public final int service;

  /** A wheel's slots in the high half, and its tick in milliseconds in the low; or else 0. */
  public final long wheelSize;

  /** The call that was queued before this one. */
  @Nullable
  Call previous;

  /** How many calls are in that chain, with this one. */
  int depth;

  public Call(
      Kind kind,
      long atNs,
      long key,
      long value,
      @Nullable Facility facility,
      int service,
      long wheelSize) {
    this.kind = kind;
    this.atNs = atNs;
    this.key = key;
    this.value = value;
    this.facility = facility;
    this.service = service;
    this.wheelSize = wheelSize;
  }
}
