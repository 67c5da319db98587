package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.config.Metric;

/** What is sampled besides the time of each turn. */
enum ContentionMetric implements Metric {
  /**
   * Over all of a fork's turns. They are equally long, so a mean of their times per event would
   * overweigh the slow ones.
   */
  WALL_NS_PER_EVENT,
  /** Of all threads together, in each turn. */
  EVENTS_PER_S,
  /** The share of the timers that ended by firing. */
  EXPIRED_SHARE
}
