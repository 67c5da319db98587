package dev.timerbench.workloads.trace;

import java.math.BigDecimal;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads whole numbers as spreadsheets and scripts spell them, unless they could be misread. */
final class WholeNumbers {
  /** Three zeros after the mark are left out: 60.000 is sixty thousand in much of the world. */
  private static final Pattern WHOLE = Pattern.compile("([+-]?\\d+)(?:[.,](?!000$)0+)?");

  private static final Pattern EXPONENT =
      Pattern.compile("[+-]?\\d{1,19}(\\.\\d{1,19})?[eE]\\+?\\d{1,2}");

  /** From here on, a spreadsheet rounds a number to a few digits and an exponent. */
  private static final double ROUNDED_FROM = 1e11;

  private WholeNumbers() {}

  /** Saturates at the ends of a long. */
  static OptionalLong parse(String text) {
    Matcher whole = WHOLE.matcher(withoutExponent(text));
    if (!whole.matches()) {
      return OptionalLong.empty();
    }
    try {
      return OptionalLong.of(Long.parseLong(whole.group(1)));
    } catch (NumberFormatException tooLarge) {
      return OptionalLong.of(text.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE);
    }
  }

  /** Spells out a number such as 1e+05, as R writes it, unless it may have lost digits. */
  private static String withoutExponent(String text) {
    if (!EXPONENT.matcher(text).matches()) {
      return text;
    }
    BigDecimal number = new BigDecimal(text);
    return number.scale() >= 0 || Math.abs(number.doubleValue()) < ROUNDED_FROM
        ? number.stripTrailingZeros().toPlainString()
        : text;
  }
}
