package dev.timerbench.structures;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A structure type with valid values for some of its options. */
public final class Spec {
  private final StructureType type;
  private final Map<String, String> values;

  Spec(StructureType type, Map<String, String> values) {
    this.type = type;
    this.values = values;
  }

  public StructureType type() {
    return type;
  }

  /**
   * Returns this spec with one option set.
   *
   * @throws IllegalArgumentException if the type has no such option or refuses the value
   */
  public Spec with(String name, String value) {
    Option<?> option = type.options().stream()
        .filter(candidate -> candidate.name().equals(name))
        .findFirst()
        .orElseThrow(() -> unknownOption(name));
    if (option.parser().apply(value).isEmpty()) {
      throw new IllegalArgumentException(
          type.name() + ": " + name + " must be " + option.accepts() + ", not '" + value + "'");
    }
    Map<String, String> changed = new LinkedHashMap<>(values);
    changed.put(name, value);
    return new Spec(type, changed);
  }

  /** Builds an empty structure; the numbers are the hints of {@link Structures#create}. */
  public TimerQueue create(int timers, long longestDelay) {
    return create(timers, longestDelay, Probe.NONE);
  }

  /** Builds an empty structure that reports its work to a probe. */
  public TimerQueue create(int timers, long longestDelay, Probe probe) {
    return type.create(new Settings(timers, longestDelay, probe, this));
  }

  /** Returns what a structure built with these hints promises. */
  public Guarantees guarantees(int timers, long longestDelay) {
    return type.guarantees(new Settings(timers, longestDelay, Probe.NONE, this));
  }

  /** Returns whether an option has been given a value. */
  public boolean sets(String option) {
    return values.containsKey(option);
  }

  <T> Optional<T> get(Option<T> option) {
    return Optional.ofNullable(values.get(option.name())).flatMap(option.parser());
  }

  private IllegalArgumentException unknownOption(String name) {
    String choices = type.options().stream().map(Option::name).collect(joining(", "));
    return new IllegalArgumentException(type.name() + ": unknown option '" + name + "'; "
        + (choices.isEmpty() ? "it has no options" : "choose from " + choices));
  }

  /** Returns the text that {@link Catalog#parse} turns into this spec. */
  @Override
  public String toString() {
    return values.isEmpty()
        ? type.name()
        : values.entrySet().stream()
            .map(Object::toString)
            .collect(joining(",", type.name() + ":", ""));
  }
}
