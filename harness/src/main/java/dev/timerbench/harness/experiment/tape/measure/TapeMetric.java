package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.config.Metric;

/** What is recorded of the tape itself, among the samples of the floor. */
public enum TapeMetric implements Metric {
  /** Only for a workload whose times are stretched to a rate. */
  MEAN_DELAY_TICKS
}
