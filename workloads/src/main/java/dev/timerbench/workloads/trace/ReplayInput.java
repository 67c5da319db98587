package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.Ops;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A trace's operations at their own times, for a clock that starts at 0.
 *
 * @param idTexts gives an id as the file has it
 */
public record ReplayInput(Ops ops, int ids, long longestDelay, IntFunction<String> idTexts) {
  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d+");

  /** Orders whole numbers by value, and after them all other ids by text. */
  public Comparator<Integer> idOrder() {
    return Comparator.comparing(
        idTexts::apply,
        Comparator.comparing(ReplayInput::number, Comparator.nullsLast(Comparator.naturalOrder()))
            .thenComparing(Comparator.naturalOrder()));
  }

  private static @Nullable BigDecimal number(String text) {
    return WHOLE_NUMBER.matcher(text).matches() ? new BigDecimal(text) : null;
  }
}
