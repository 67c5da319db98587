package dev.timerbench.harness.config;

import java.util.Locale;

/**
 * A quantity that is sampled. Each experiment lists its own, most often as an enum. A saved run
 * knows it by its key, so renaming one takes a migration.
 */
public interface Metric {
  String name();

  default String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns its name for a reader. */
  default String title() {
    return key().replace('_', ' ');
  }
}
