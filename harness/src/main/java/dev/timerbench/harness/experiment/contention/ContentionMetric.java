package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.config.Metric;

/** What is sampled besides the time per event. */
enum ContentionMetric implements Metric {
  /** Of all threads together. */
  EVENTS_PER_S,
  /** The share of the timers that ended by firing. */
  EXPIRED_SHARE
}
