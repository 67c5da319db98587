package dev.timerbench.workloads.agent.rows;

import static java.util.Objects.requireNonNull;

import dev.timerbench.workloads.agent.calls.Call;
import dev.timerbench.workloads.agent.calls.Facility;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Names each service when it first starts a timer, as {@code jdk-executor#2}. */
final class Instances {
  /** Some programs make an executor for each request. Those past this many share its name. */
  private static final int MOST_NAMES = 1000;

  private static final int MOST_REMEMBERED = 10_000;

  static final class Instance {
    final String name;

    /** When it dropped its timers. */
    long shutdownTick = Long.MAX_VALUE;

    private Instance(String name) {
      this.name = name;
    }
  }

  private final Map<Facility, Integer> counts = new EnumMap<>(Facility.class);

  /** By identity hash. */
  private final Map<Integer, Instance> known = new LinkedHashMap<>(16, 0.75f, true) {
    @Override
    protected boolean removeEldestEntry(Map.Entry<Integer, Instance> eldest) {
      return size() > MOST_REMEMBERED;
    }
  };

  Instance of(Call start) {
    Instance instance = known.get(start.service);
    if (instance == null) {
      int number = counts.merge(
          requireNonNull(start.facility), 1, (count, one) -> Math.min(count + one, MOST_NAMES));
      String size = start.wheelSize == 0
          ? ""
          : "@" + (start.wheelSize >> 32) + "x" + (int) start.wheelSize + "ms";
      instance = new Instance(start.facility + "#" + number + size);
      known.put(start.service, instance);
    }
    return instance;
  }

  /** Returns whether that service had ever started a timer. */
  boolean shutDown(int service, long tick) {
    Instance instance = known.remove(service);
    if (instance != null) {
      instance.shutdownTick = tick;
    }
    return instance != null;
  }
}
