package dev.timerbench.harness.config;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.timerbench.workloads.InputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;

/** Something that a run sweeps. It prints as its key in a profile. */
public sealed interface Axis permits WorkloadAxis, OptionAxis, NamedAxis {
  /** How closely a crossover is located, as a distance between {@link #position}s. */
  double RESOLUTION = Math.log(1.5);

  /** Returns a title for a chart's axis. */
  String title();

  /** Maps a value to the scale on which crossovers are interpolated and bisected. */
  default double position(double value) {
    return Math.log1p(value);
  }

  /** The inverse of {@link #position}. */
  default double valueAt(double position) {
    return Math.expm1(position);
  }

  /** Returns a round, valid value near the middle of two; it is one of them if there is none. */
  default double midpoint(double low, double high) {
    return halfway(this, low, high);
  }

  /** Returns the axis that prints as a key. */
  @JsonCreator
  static Axis of(String key) {
    String[] parts = key.split(":", 2);
    if (parts.length == 2) {
      return new OptionAxis(parts[0], parts[1]);
    }
    return Arrays.<Axis>stream(WorkloadAxis.values())
        .filter(axis -> axis.toString().equals(key))
        .findFirst()
        .orElseGet(() -> new NamedAxis(key));
  }

  /** Parses an axis that a user wants swept. */
  static Axis parse(String text) {
    Axis axis = of(text.strip().toLowerCase(Locale.ROOT).replace('_', '-'));
    if (axis instanceof NamedAxis) {
      throw new InputException("unknown axis '" + text + "'; choose from "
          + Arrays.stream(WorkloadAxis.values()).map(Axis::toString).collect(joining(", "))
          + ", or a structure's option such as hashed-wheel:slots");
    }
    return axis;
  }

  /** Returns the value halfway between two, to two significant digits. */
  static double halfway(Axis axis, double low, double high) {
    double middle = axis.valueAt((axis.position(low) + axis.position(high)) / 2);
    return new BigDecimal(middle).round(new MathContext(2)).doubleValue();
  }
}
