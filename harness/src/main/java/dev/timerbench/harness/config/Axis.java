package dev.timerbench.harness.config;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.timerbench.workloads.InputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;

/** Something that a run sweeps. It prints as its key in a profile. */
public sealed interface Axis permits WorkloadAxis, OptionAxis {
  /** How closely a crossover is located, as a distance between {@link #position}s. */
  double RESOLUTION = Math.log(1.5);

  /** Returns a title for a chart's axis. */
  String title();

  /** Maps a value to the scale on which crossovers are interpolated and bisected. */
  double position(double value);

  /** The inverse of {@link #position}. */
  double valueAt(double position);

  /** Returns a round, valid value near the middle of two; it is one of them if there is none. */
  double midpoint(double low, double high);

  @JsonCreator
  static Axis parse(String key) {
    String name = key.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    String[] parts = name.split(":", 2);
    if (parts.length == 2) {
      return new OptionAxis(parts[0], parts[1]);
    }
    return Arrays.stream(WorkloadAxis.values())
        .filter(dial -> dial.toString().equals(name))
        .findFirst()
        .orElseThrow(() -> new InputException("unknown axis '" + key + "'; choose from "
            + Arrays.stream(WorkloadAxis.values())
                .map(WorkloadAxis::toString)
                .collect(joining(", "))
            + ", or a structure's option such as hashed-wheel:slots"));
  }

  /** Returns the value halfway between two, to two significant digits. */
  static double halfway(Axis axis, double low, double high) {
    double middle = axis.valueAt((axis.position(low) + axis.position(high)) / 2);
    return new BigDecimal(middle).round(new MathContext(2)).doubleValue();
  }
}
