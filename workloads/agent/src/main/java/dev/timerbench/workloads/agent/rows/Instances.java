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

  /** One service may be two facilities, as the common pool is. */
  private record Key(int identityHash, Facility facility) {}

  private final Map<Key, Instance> known = new LinkedHashMap<>(16, 0.75f, true) {
    @Override
    protected boolean removeEldestEntry(Map.Entry<Key, Instance> eldest) {
      return size() > MOST_REMEMBERED;
    }
  };

  Instance of(Call start) {
    Key key = new Key(start.service, requireNonNull(start.facility));
    Instance instance = known.get(key);
    if (instance == null) {
      int number = counts.merge(key.facility, 1, (count, one) -> Math.min(count + one, MOST_NAMES));
      instance = new Instance(new InstanceName(
              key.facility, number, (int) (start.wheelSize >> 32), (int) start.wheelSize)
          .toString());
      known.put(key, instance);
    }
    return instance;
  }

  /** Returns whether that service had ever started a timer. */
  boolean shutDown(int service, long tick) {
    boolean wasKnown = false;
    for (Facility facility : counts.keySet()) {
      Instance instance = known.remove(new Key(service, facility));
      if (instance != null) {
        instance.shutdownTick = tick;
        wasKnown = true;
      }
    }
    return wasKnown;
  }
}
