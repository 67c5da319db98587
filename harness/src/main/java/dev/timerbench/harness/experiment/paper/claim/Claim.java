package dev.timerbench.harness.experiment.paper.claim;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Varghese and Lauck's (VL) claims, with where the papers make them. Each method judges one
 * quantity.
 */
public enum Claim {
  VL01("1987 Fig. 4; 1997 Table II"),
  VL02("1987 Fig. 4; 1997 Table II"),
  VL03("1987 p. 27; 1997 p. 826"),
  VL04("1987 p. 27; 1997 p. 826"),
  VL05("1987 p. 27; 1997 p. 826"),
  VL06("1987 sec. 3.2"),
  VL07("1987 Fig. 6; 1997 Table II"),
  VL08("1987 sec. 4.1.1"),
  VL09("1987 sec. 5"),
  VL10("1987 Fig. 9; 1997 Fig. 6"),
  VL11("1987 p. 30; 1997 p. 828"),
  VL12("1987 sec. 6.1.1"),
  VL13("1987 sec. 6.1.1"),
  VL14("1987 sec. 6.1.1"),
  VL15("1987 p. 30; 1997 p. 829"),
  VL16("1987 p. 30; 1997 p. 829"),
  VL17("1987 sec. 6.1.2"),
  VL18("1987 p. 32; 1997 p. 830"),
  VL19("1987 p. 33"),
  VL20("1987 sec. 6.2"),
  VL21("1987 Figs. 10, 11; 1997 Figs. 7, 8"),
  VL22("1987 p. 32; 1997 p. 830"),
  VL23("1987 sec. 6.2"),
  VL24("1987 p. 32; 1997 p. 830"),
  VL25("1987 sec. 6.2"),
  VL26("1997 Fig. 9"),
  VL27("1997 Fig. 9"),
  VL28("1987 sec. 2");

  public final String source;

  Claim(String source) {
    this.source = source;
  }

  /** Judges a value that the papers print and that we expect too. */
  Finding printed(String quantity, double printed, Tolerance tolerance, double measured) {
    return revised(quantity, printed, printed, tolerance, measured);
  }

  /** Judges a value that the papers do not print. */
  Finding derived(String quantity, double expected, Tolerance tolerance, double measured) {
    return new Finding(
        this,
        quantity,
        "",
        number(expected),
        tolerance.toString(),
        number(measured),
        verdict(tolerance.allows(expected, measured)));
  }

  /** Judges between a printed value and a derived one. */
  Finding revised(
      String quantity, double printed, double expected, Tolerance tolerance, double measured) {
    ClaimVerdict verdict = verdict(tolerance.allows(expected, measured));
    if (verdict == ClaimVerdict.CONFIRMED && !tolerance.allows(printed, measured)) {
      verdict = ClaimVerdict.CORRECTED;
    }
    return new Finding(
        this,
        quantity,
        number(printed),
        number(expected),
        tolerance.toString(),
        number(measured),
        verdict);
  }

  Finding atMost(String quantity, String printed, double bound, double measured) {
    return new Finding(
        this,
        quantity,
        printed,
        "at most " + number(bound),
        "",
        number(measured),
        verdict(measured <= bound));
  }

  Finding atLeast(String quantity, String printed, double bound, double measured) {
    return new Finding(
        this,
        quantity,
        printed,
        "at least " + number(bound),
        "",
        number(measured),
        verdict(measured >= bound));
  }

  /** Judges a growth class; as with any O(), a slower growth also meets it. */
  Finding grows(String quantity, String printed, Growth bound, Growth fitted) {
    return new Finding(
        this,
        quantity,
        printed,
        bound.toString(),
        "or less",
        fitted.toString(),
        verdict(fitted.compareTo(bound) <= 0));
  }

  Finding same(String quantity, String printed, String measured) {
    return new Finding(
        this, quantity, printed, printed, "exact", measured, verdict(printed.equals(measured)));
  }

  Finding notRun(String reason) {
    return new Finding(this, reason, "", "", "", "", ClaimVerdict.NOT_RUN);
  }

  private static ClaimVerdict verdict(boolean holds) {
    return holds ? ClaimVerdict.CONFIRMED : ClaimVerdict.DIFFERS;
  }

  /** Writes a number with at most three decimals. */
  public static String number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
            .setScale(3, RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString()
        : "undefined";
  }
}
