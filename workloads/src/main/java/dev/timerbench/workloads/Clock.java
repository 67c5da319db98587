package dev.timerbench.workloads;

import java.util.Locale;

/** How the clock is driven between a tape's operations. */
public enum Clock {
  /** One advance per tick, like a periodic timer interrupt. */
  EVERY_TICK,
  /** An advance only when the structure asks or an operation arrives, like an event loop. */
  WAKEUP;

  private static final int TICKS_PER_EVENT = 16;

  /** Estimates the cost of playing these events over these ticks, in units of one event. */
  public double work(double events, double ticks) {
    return events + (this == EVERY_TICK ? ticks / TICKS_PER_EVENT : 0);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
