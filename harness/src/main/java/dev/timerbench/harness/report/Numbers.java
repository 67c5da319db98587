package dev.timerbench.harness.report;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.WorkloadAxis;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Formats numbers for people, to three significant digits. NaN prints as a dash. */
public final class Numbers {
  private static final MathContext DIGITS = new MathContext(3);
  private static final String ABSENT = "-";

  private Numbers() {}

  /** Prints like 0.0123, 12.3 or 12,300. */
  public static String number(double value) {
    if (!Double.isFinite(value)) {
      return ABSENT;
    }
    BigDecimal rounded = round(value);
    return rounded.scale() > 0
        ? rounded.toPlainString()
        : String.format(Locale.ROOT, "%,.0f", rounded);
  }

  /**
   * As {@link #number}, but keeps the zeros of 12.0 and 1.20, as a column of measurements should.
   */
  public static String measured(double value) {
    return value > 0 && value < 99.95 ? String.format(Locale.ROOT, "%.3g", value) : number(value);
  }

  /** Prints like 950, 1.5k or 10M. */
  public static String count(double value) {
    return scaled(value, "", "k", "M", "G", "T");
  }

  /** Prints nanoseconds like 12.3 ns, 1.5 µs or 20 ms. */
  public static String nanos(double value) {
    return scaled(value, " ns", " µs", " ms", " s");
  }

  /** Prints like 24 B or 1.5 MB, in powers of 1,000. */
  public static String bytes(double value) {
    return scaled(value, " B", " kB", " MB", " GB");
  }

  /** Prints a share of 0.125 as 12.5%. */
  public static String percent(double share) {
    return Double.isFinite(share) ? number(100 * share) + "%" : ABSENT;
  }

  /** Prints a ratio like 1.25×. */
  public static String times(double ratio) {
    return Double.isFinite(ratio) ? measured(ratio) + "×" : ABSENT;
  }

  /**
   * Prints a value of an axis. An option's or an owner's size is exact, since a user may type it.
   */
  public static String on(Axis axis, double value) {
    if (axis instanceof WorkloadAxis workloadAxis && workloadAxis != WorkloadAxis.OWNER_BYTES) {
      return workloadAxis == WorkloadAxis.STOPPED ? percent(value) : count(value);
    }
    return value == Math.rint(value) ? Long.toString((long) value) : number(value);
  }

  private static String scaled(double value, String... units) {
    if (!Double.isFinite(value)) {
      return ABSENT;
    }
    double rest = round(value).doubleValue();
    int unit = 0;
    for (; Math.abs(rest) >= 1000 && unit < units.length - 1; unit++) {
      rest /= 1000;
    }
    return number(rest) + units[unit];
  }

  private static BigDecimal round(double value) {
    return new BigDecimal(value).round(DIGITS).stripTrailingZeros();
  }
}
