package dev.timerbench.harness.config;

import com.fasterxml.jackson.annotation.JsonValue;

/** An axis that sets a whole-number option on every entrant of one structure type. */
public record OptionAxis(String structure, String option) implements Axis {
  @Override
  public String title() {
    return structure + " " + option;
  }

  /** Between two powers of two it gives another, since that may be all that the option takes. */
  @Override
  public double midpoint(double low, double high) {
    return Long.bitCount((long) low) == 1 && Long.bitCount((long) high) == 1
        ? Math.scalb(1.0, (Math.getExponent(low) + Math.getExponent(high)) / 2)
        : Math.rint(Axis.halfway(this, low, high));
  }

  @JsonValue
  @Override
  public String toString() {
    return structure + ":" + option;
  }
}
