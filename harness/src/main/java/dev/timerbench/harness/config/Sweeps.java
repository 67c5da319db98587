package dev.timerbench.harness.config;

import dev.timerbench.workloads.generated.Bounds;
import java.util.List;
import java.util.stream.Stream;

/** The table in a profile that puts it on the track of threads and real time. */
public sealed interface Sweeps permits ContentionSettings, ServicesSettings {

  boolean playsWorkloads();

  /** Returns a list of a profile without repeats, which must not be empty. */
  static <T> List<T> distinct(String key, Stream<T> values) {
    List<T> distinct = values.distinct().toList();
    Bounds.check("the number of " + key, distinct.size(), 1, 20);
    return distinct;
  }
}
