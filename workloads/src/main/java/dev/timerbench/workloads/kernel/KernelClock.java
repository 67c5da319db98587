package dev.timerbench.workloads.kernel;

import java.util.Locale;

/** Linux's two timer systems, which count in different units and so make different traces. */
public enum KernelClock {
  /** The timer wheel, in jiffies. */
  TIMER,
  /** High-resolution timers, in nanoseconds. */
  HRTIMER;

  /** Returns the name that the kernel gives both the events and their address field. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
