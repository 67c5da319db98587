package dev.timerbench.workloads;

import java.util.Locale;

/** How the clock is driven between a tape's operations. */
public enum Clock {
  /** One advance per tick, like a periodic timer interrupt. */
  EVERY_TICK,
  /** An advance only when the structure asks or an operation arrives, like an event loop. */
  WAKEUP;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
