package dev.timerbench.workloads.trace;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingInt;

import dev.timerbench.workloads.InputException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trace's facility column: which timer service each id belongs to. A cell such as
 * {@code netty-wheel-timer#2@512x100ms} names a facility, its instance and, for a wheel, its size.
 */
public final class Facilities {
  /** A column with more values than this is an ordinary extra one. */
  private static final int MOST_INSTANCES = 10_000;

  /** A service's thread takes about this long to wake, so closer starts share a wake-up. */
  private static final long BURST_GAP_US = 10;

  /** A longer run of starts counts as several bursts. */
  private static final long LONGEST_BURST_US = 200;

  /** A facility or one of its instances, and how many rows of it arm a timer. */
  public record Part(String name, int armings) {}

  /** One value of the column. */
  static final class Instance {
    private final String name;
    private final int number;
    private int armings;
    private int bursts;
    private long burstBeganUs;
    private long lastArmingUs;

    private Instance(String name, int number) {
      this.name = name;
      this.number = number;
    }

    private void arm(long atUs) {
      armings++;
      if (atUs >= 0
          && (bursts == 0
              || atUs - lastArmingUs > BURST_GAP_US
              || atUs - burstBeganUs > LONGEST_BURST_US)) {
        bursts++;
        burstBeganUs = atUs;
      }
      lastArmingUs = atUs;
    }

    private String facility() {
      return before('#');
    }

    private boolean isNamed(String choice) {
      return Stream.of(name, before('@'), facility()).anyMatch(choice.strip()::equalsIgnoreCase);
    }

    private String before(char mark) {
      return name.indexOf(mark) > 0 ? name.substring(0, name.indexOf(mark)) : name;
    }
  }

  private final Map<String, Instance> instances = new LinkedHashMap<>();
  private PagedIntList byId = new PagedIntList();

  /**
   * Takes each row in turn. An id belongs to the instance in its first. {@code atUs} is negative if
   * unknown.
   */
  void add(int id, String name, boolean arms, long atUs) {
    if (instances.size() <= MOST_INSTANCES) {
      Instance instance =
          instances.computeIfAbsent(name, _ -> new Instance(name, instances.size()));
      if (arms) {
        instance.arm(atUs);
      }
      if (id == byId.size()) {
        byId.add(instance.number);
      }
    }
  }

  boolean has(String instance) {
    return instances.containsKey(instance);
  }

  /** Gives each id the instance of the id that it was before. */
  void reorder(int[] formerIds) {
    if (byId.size() == formerIds.length) {
      PagedIntList reordered = new PagedIntList();
      Arrays.stream(formerIds).map(byId::get).forEach(reordered::add);
      byId = reordered;
    }
  }

  /** Returns the facilities, busiest first; none if the trace has no such column. */
  public List<Part> all() {
    return busiestFirst(
        known()
            .collect(groupingBy(Instance::facility, summingInt(one -> one.armings)))
            .entrySet()
            .stream()
            .map(facility -> new Part(facility.getKey(), facility.getValue())));
  }

  /** Returns the instances that a user's choice names, busiest first. There is at least one. */
  public List<Part> instances(String choice) {
    List<Part> named = busiestFirst(
        known().filter(one -> one.isNamed(choice)).map(one -> new Part(one.name, one.armings)));
    if (named.isEmpty()) {
      throw new InputException(
          all().isEmpty()
              ? "the trace has no facility column, so no facility can be picked"
              : "the trace has no facility '" + choice + "'; choose from "
                  + all().stream().map(Part::name).collect(joining(", "))
                  + ", or an instance that inspect shows");
    }
    return named;
  }

  /**
   * Returns how many timers start together on average, if a choice's rows have their microseconds.
   */
  public OptionalDouble burstSize(@Nullable String choice) {
    List<Instance> chosen =
        known().filter(one -> choice == null || one.isNamed(choice)).toList();
    int bursts = chosen.stream().mapToInt(one -> one.bursts).sum();
    return bursts == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(chosen.stream().mapToDouble(one -> one.armings).sum() / bursts);
  }

  Trace select(Trace trace, String choice) {
    if (instances(choice).size() == instances.size()) {
      return trace;
    }
    boolean[] chosen = new boolean[instances.size()];
    known().forEach(one -> chosen[one.number] = one.isNamed(choice));
    return TraceScaler.filtered(trace, id -> chosen[byId.get(id)]);
  }

  private Stream<Instance> known() {
    return instances.values().stream()
        .filter(
            one -> instances.size() <= MOST_INSTANCES && !one.name.isEmpty() && one.armings > 0);
  }

  private static List<Part> busiestFirst(Stream<Part> parts) {
    return parts
        .sorted(Comparator.comparingInt(Part::armings).reversed().thenComparing(Part::name))
        .toList();
  }
}
