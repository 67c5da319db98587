package dev.timerbench.harness.advice;

import dev.timerbench.harness.report.Numbers;
import dev.timerbench.workloads.InputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The length of a tick, which turns a user's durations into ticks and back. */
public record TickLength(double nanos) {
  public static final TickLength MILLISECOND = new TickLength(1e6);

  private static final Pattern DURATION = Pattern.compile("(\\d*\\.?\\d+)\\s*([a-zµμ]*)");
  private static final Map<String, Double> UNITS = Map.of(
      "ns", 1.0, "us", 1e3, "µs", 1e3, "μs", 1e3, "ms", 1e6, "s", 1e9, "m", 6e10, "min", 6e10, "h",
      3.6e12, "d", 8.64e13);

  public static TickLength parse(String text) {
    double nanos = nanos("--tick", text);
    if (nanos == 0) {
      throw new InputException("--tick must be longer than 0");
    }
    return new TickLength(nanos);
  }

  /** Returns how many ticks, perhaps not whole, a duration such as 30s is. */
  public double in(String option, String duration) {
    return new BigDecimal(nanos(option, duration) / nanos)
        .round(new MathContext(14))
        .doubleValue();
  }

  public String describe(double ticks) {
    return Numbers.nanos(ticks * nanos);
  }

  /** Parses a duration such as 30s. */
  public static double nanos(String option, String text) {
    Matcher parts = DURATION.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (parts.matches()) {
      double amount = Double.parseDouble(parts.group(1));
      if (amount == 0 || UNITS.containsKey(parts.group(2))) {
        return amount * UNITS.getOrDefault(parts.group(2), 0.0);
      }
    }
    throw new InputException(
        option + " takes a duration such as 250ms or 30s, in ns, us, ms, s, m, h or d, not '" + text
            + "'");
  }
}
