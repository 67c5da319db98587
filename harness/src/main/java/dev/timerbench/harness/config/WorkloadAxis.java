package dev.timerbench.harness.config;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.Generator;
import dev.timerbench.workloads.generated.TimerKind;
import dev.timerbench.workloads.generated.Workload;
import java.util.Locale;

/** An axis that changes the workload. */
public enum WorkloadAxis implements Axis {
  TIMERS("Pending timers"),
  STOPPED("Share stopped"),
  RESETS("Resets per timer"),
  SPAN("Longest delay (ticks)"),
  EVENTS_PER_TICK("Events per tick"),
  OWNER_BYTES("Bytes per owner");

  /** A share is located to within this, since a factor means little near 0 or 1. */
  private static final double SHARE_RESOLUTION = 0.05;

  private final String title;

  WorkloadAxis(String title) {
    this.title = title;
  }

  @Override
  public String title() {
    return title;
  }

  /** Throws an {@link InputException} unless this axis can take a value. */
  public void check(double value) {
    switch (this) {
      case TIMERS -> Bounds.check(toString(), value, 1, Generator.MAX_TIMERS);
      case STOPPED -> Bounds.check(toString(), value, 0, 1);
      case RESETS -> Bounds.check(toString(), value, 0, TimerKind.MAX_RESETS);
      case SPAN -> Bounds.check(toString(), value, 1, (double) Delays.LIMIT);
      case EVENTS_PER_TICK -> Bounds.check(toString(), value, 1e-6, 1e6);
      case OWNER_BYTES -> Bounds.check(toString(), value, 0, Workload.MAX_OWNER_BYTES);
    }
    if (isWhole() && value != Math.rint(value)) {
      throw new InputException(this + " must be a whole number, not " + Bounds.plain(value));
    }
  }

  /** Returns the workload at a value of this axis. */
  public Workload apply(Workload workload, double value) {
    return switch (this) {
      case TIMERS -> workload;
      case STOPPED -> workload.withEachKind(kind -> kind.withStopped(value));
      case RESETS -> workload.withEachKind(kind -> kind.withResets(value));
      case SPAN ->
        workload
            .withEventsPerTick(0)
            .withEachKind(kind -> kind.withDelay(new Delays.LogUniform(1, (long) value)));
      case EVENTS_PER_TICK -> workload.withEventsPerTick(value);
      case OWNER_BYTES -> workload.withOwnerBytes((int) value);
    };
  }

  @Override
  public double position(double value) {
    return switch (this) {
      case STOPPED -> value * RESOLUTION / SHARE_RESOLUTION;
      case RESETS, OWNER_BYTES -> Math.log1p(value);
      case TIMERS, SPAN, EVENTS_PER_TICK -> Math.log(value);
    };
  }

  @Override
  public double valueAt(double position) {
    return switch (this) {
      case STOPPED -> position * SHARE_RESOLUTION / RESOLUTION;
      case RESETS, OWNER_BYTES -> Math.expm1(position);
      case TIMERS, SPAN, EVENTS_PER_TICK -> Math.exp(position);
    };
  }

  @Override
  public double midpoint(double low, double high) {
    double middle = Axis.halfway(this, low, high);
    return isWhole() ? Math.rint(middle) : middle;
  }

  public boolean isWhole() {
    return this == TIMERS || this == SPAN || this == OWNER_BYTES;
  }

  /** Returns whether it changes what the timers do, which a trace has already settled. */
  public boolean changesTimers() {
    return this != TIMERS && this != OWNER_BYTES;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
