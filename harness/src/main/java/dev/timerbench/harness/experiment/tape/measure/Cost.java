package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.structures.contract.Lateness;
import java.util.Map;

/** A cost besides the mean time per event. Its key is its column in results.csv. */
public enum Cost implements Metric {
  START_NS("START", Unit.NANOSECONDS),
  STOP_NS("STOP", Unit.NANOSECONDS),
  RESET_NS("RESET", Unit.NANOSECONDS),
  EXPIRY_NS("EXPIRY", Unit.NANOSECONDS),
  IDLE_TICK_NS("Idle tick", Unit.NANOSECONDS),
  NEXT_WAKEUP_NS("nextWakeup", Unit.NANOSECONDS),
  ADVANCE_P99_NS("Pause, 99th percentile", Unit.NANOSECONDS),
  ADVANCE_P999_NS("Pause, 99.9th percentile", Unit.NANOSECONDS),
  ADVANCE_MAX_NS("Longest pause", Unit.NANOSECONDS),
  /** Of starts, stops and queries too, in which a structure may also do deferred work. */
  CALL_P9999_NS("Any call, 99.99th percentile", Unit.NANOSECONDS),
  /** The cost of reading the clock: taken off the operations above, but left in the pauses. */
  CLOCK_FLOOR_NS("Clock's floor", Unit.NANOSECONDS),
  BYTES_PER_TIMER("Memory per pending timer", Unit.BYTES),
  EMPTY_BYTES("Memory when empty", Unit.BYTES),
  ALLOC_BYTES_PER_EVENT("Allocation per event", Unit.BYTES),
  LATE_MEAN_TICKS("Mean lateness", Unit.TICKS),
  LATE_MAX_TICKS("Worst lateness", Unit.TICKS),
  LATE_MAX_PERCENT("Worst lateness as a share of the delay", Unit.PERCENT),
  /** How often the clock reached the time that nextWakeup had asked for. */
  WAKEUPS_PER_EVENT("Wake-ups per event", Unit.COUNT);

  /** What a cost is counted in. */
  public enum Unit {
    NANOSECONDS,
    BYTES,
    TICKS,
    PERCENT,
    COUNT
  }

  private final String title;
  private final Unit unit;

  Cost(String title, Unit unit) {
    this.title = title;
    this.unit = unit;
  }

  /** Returns whether it is one operation's time, which has replicates. */
  public boolean isOperation() {
    return compareTo(NEXT_WAKEUP_NS) <= 0;
  }

  @Override
  public String title() {
    return title;
  }

  public Unit unit() {
    return unit;
  }

  /** Returns the costs of lateness; none if nothing fired. */
  static Map<Cost, Double> of(Lateness lateness) {
    return lateness.firings() == 0
        ? Map.of()
        : Map.of(
            LATE_MEAN_TICKS,
            lateness.meanTicks(),
            LATE_MAX_TICKS,
            (double) lateness.worstTicks(),
            LATE_MAX_PERCENT,
            100 * lateness.worstShare());
  }
}
