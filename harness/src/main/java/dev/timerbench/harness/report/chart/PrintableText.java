package dev.timerbench.harness.report.chart;

import java.util.regex.Pattern;

/** Keeps users' text as text. */
public final class PrintableText {
  private static final Pattern UNPRINTABLE = Pattern.compile(
      "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{FFFE}\\x{FFFF}]");

  private PrintableText() {}

  /** Blanks the characters that would steer a terminal, reorder a line or make XML invalid. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }
}
