package dev.timerbench.harness.tables.count;

/** The routines whose cost the papers tabulate. */
public enum Routine {
  START,
  STOP,
  TICK
}
