package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.InputException;
import java.math.BigDecimal;

/** Range checks on the numbers that users give. */
public final class Bounds {
  private Bounds() {}

  /** Throws an {@link InputException} unless the value is from min to max. */
  public static void check(String name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new InputException(
          name + " must be from " + plain(min) + " to " + plain(max) + ", not " + plain(value));
    }
  }

  /** Prints a number with no exponent and no trailing zeros. */
  public static String plain(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : String.valueOf(value);
  }
}
