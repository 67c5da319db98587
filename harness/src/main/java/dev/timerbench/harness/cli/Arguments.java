package dev.timerbench.harness.cli;

import dev.timerbench.workloads.InputException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lists and numbers that people type on a command line. */
final class Arguments {
  private static final Pattern COUNT =
      Pattern.compile("(\\d*\\.?\\d+(?:e-?\\d{1,2})?)\\s*([km%]?)");

  private Arguments() {}

  /** Splits specs at commas, except those between one structure's options. */
  static List<String> specs(List<String> arguments) {
    return arguments.stream()
        .flatMap(argument -> Arrays.stream(argument.split(",(?![^,:]*=)", -1)))
        .map(String::strip)
        .toList();
  }

  /** Parses a number such as 1000, 200k, 1.5M, 1e6 or 95%. */
  static double number(String option, String text) {
    return number(option, text, "numbers such as 1000, 200k or 1M");
  }

  /** As {@link #number(String, String)}, with what an error should say that the option takes. */
  static double number(String option, String text, String expected) {
    Matcher parts = COUNT.matcher(text.strip().replace("_", "").toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new InputException(option + " takes " + expected + ", not '" + text + "'");
    }
    int exponent = switch (parts.group(2)) {
      case "k" -> 3;
      case "m" -> 6;
      case "%" -> -2;
      default -> 0;
    };
    return new BigDecimal(parts.group(1)).scaleByPowerOfTen(exponent).doubleValue();
  }

  static List<Double> numbers(String option, List<String> texts) {
    if (texts.stream().skip(1).anyMatch(text -> text.matches("0\\d\\d"))) {
      throw new InputException("in " + option + " a comma separates values; write 10000 or 10k");
    }
    return texts.stream().map(text -> number(option, text)).toList();
  }
}
