package dev.timerbench.harness.results;

import java.util.Locale;

/** A cost besides the mean time per event. It prints as its column in results.csv. */
public enum Cost {
  START_NS("START", "ns"),
  STOP_NS("STOP", "ns"),
  RESET_NS("Reset", "ns"),
  EXPIRY_NS("EXPIRY", "ns"),
  IDLE_TICK_NS("Idle tick", "ns"),
  NEXT_WAKEUP_NS("nextWakeup", "ns"),
  ADVANCE_P99_NS("Pause, 99th percentile", "ns"),
  ADVANCE_P999_NS("Pause, 99.9th percentile", "ns"),
  ADVANCE_MAX_NS("Longest pause", "ns"),
  /** The cost of reading the clock: taken off the operations above, but left in the pauses. */
  CLOCK_FLOOR_NS("Clock's floor", "ns"),
  BYTES_PER_TIMER("Memory per pending timer", "bytes"),
  EMPTY_BYTES("Memory when empty", "bytes"),
  ALLOC_BYTES_PER_EVENT("Allocation per event", "bytes"),
  LATE_MEAN_TICKS("Mean lateness", "ticks"),
  LATE_MAX_TICKS("Worst lateness", "ticks"),
  LATE_MAX_PERCENT("Worst lateness as a share of the delay", "%"),
  /** How often the clock reached the time that nextWakeup had asked for. */
  WAKEUPS_PER_EVENT("Wake-ups per event", "wake-ups");

  private final String title;
  private final String unit;

  Cost(String title, String unit) {
    this.title = title;
    this.unit = unit;
  }

  public String title() {
    return title;
  }

  public String unit() {
    return unit;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
