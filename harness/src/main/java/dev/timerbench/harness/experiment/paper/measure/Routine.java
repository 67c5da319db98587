package dev.timerbench.harness.experiment.paper.measure;

/** The routines whose cost the papers tabulate. */
public enum Routine {
  START,
  STOP,
  TICK
}
