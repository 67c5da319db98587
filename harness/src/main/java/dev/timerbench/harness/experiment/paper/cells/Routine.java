package dev.timerbench.harness.experiment.paper.cells;

import dev.timerbench.harness.config.Metric;

/** The routines whose cost the papers tabulate. */
public enum Routine {
  START,
  STOP,
  TICK;

  /** Returns the metric of its mean work, on uniform delays with a running clock. */
  public Metric meanWork() {
    return new OfRoutine(name() + "_MEAN_WORK");
  }

  /** Returns the metric of the most work in one call, on rising, falling and equal deadlines. */
  public Metric worstWork() {
    return new OfRoutine(name() + "_WORST_WORK");
  }

  /** Returns the metric of its nanoseconds per call. */
  public Metric time() {
    return new OfRoutine(name() + "_NS");
  }

  private record OfRoutine(String name) implements Metric {
    @Override
    public String title() {
      return name.replace("_NS", ", time per call");
    }
  }
}
