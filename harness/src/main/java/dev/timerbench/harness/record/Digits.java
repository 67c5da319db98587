package dev.timerbench.harness.record;

import java.math.BigDecimal;
import java.math.MathContext;

/** How many digits of a measurement are saved. */
public final class Digits {
  private static final MathContext STORED = new MathContext(5);

  private Digits() {}

  /** Returns a value that is short, but finer than any noise. A whole number stays as it is. */
  public static double stored(double value) {
    return value == Math.rint(value) || !Double.isFinite(value)
        ? value
        : new BigDecimal(value).round(STORED).doubleValue();
  }
}
