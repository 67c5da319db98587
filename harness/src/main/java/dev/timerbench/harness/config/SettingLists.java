package dev.timerbench.harness.config;

import dev.timerbench.workloads.generated.Bounds;
import java.util.List;
import java.util.stream.Stream;

/** Checks the lists in an experiment's settings. */
public final class SettingLists {
  private static final int MOST_VALUES = 20;

  private SettingLists() {}

  /** Returns a list without repeats, which must not be empty. */
  public static <T> List<T> distinct(String key, Stream<T> values) {
    List<T> distinct = values.distinct().toList();
    Bounds.check("the number of " + key, distinct.size(), 1, MOST_VALUES);
    return distinct;
  }
}
