package dev.timerbench.harness.threads;

import dev.timerbench.harness.plan.Plan;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import java.util.List;
import java.util.stream.Stream;

/** The table in a profile that puts it on this track. */
public interface Sweeps {
  /**
   * Returns a study with no results, or throws {@link InputException} if the plan does not suit.
   */
  Study<?, ?> begin(Plan plan);

  boolean playsWorkloads();

  /** Returns a list of a profile without repeats, which must not be empty. */
  static <T> List<T> distinct(String key, Stream<T> values) {
    List<T> distinct = values.distinct().toList();
    Bounds.check("the number of " + key, distinct.size(), 1, 20);
    return distinct;
  }
}
