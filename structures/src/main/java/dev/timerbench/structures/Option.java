package dev.timerbench.structures;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A named setting in a spec.
 *
 * @param name what stands before the equals sign, in lower case
 * @param accepts the valid values, in words
 * @param meaning what it does, with its default
 * @param parser gives the value, or nothing if the text is not valid
 * @param <T> the type of its value
 */
public record Option<T>(
    String name, String accepts, String meaning, Function<String, Optional<T>> parser) {

  /** Returns an option that takes a whole number from min to max. */
  public static Option<Integer> number(String name, int min, int max, String meaning) {
    return new Option<>(
        name,
        "a whole number from " + min + " to " + max,
        meaning,
        text -> wholeNumber(text).filter(value -> value >= min && value <= max));
  }

  /** Returns an option that takes a power of two from 1 to max. */
  public static Option<Integer> powerOfTwo(String name, int max, String meaning) {
    return new Option<>(
        name,
        "a power of two from 1 to " + max,
        meaning,
        text -> wholeNumber(text).filter(value -> Integer.bitCount(value) == 1 && value <= max));
  }

  /** Returns an option that takes one of some values, each written as it prints. */
  public static <T> Option<T> choice(String name, List<T> values, String meaning) {
    Map<String, T> byText = new LinkedHashMap<>();
    values.forEach(value -> byText.put(value.toString().toLowerCase(Locale.ROOT), value));
    return new Option<>(
        name,
        String.join(" or ", byText.keySet()),
        meaning,
        text -> Optional.ofNullable(byText.get(text)));
  }

  private static Optional<Integer> wholeNumber(String text) {
    return text.matches("\\d{1,9}") ? Optional.of(Integer.valueOf(text)) : Optional.empty();
  }
}
