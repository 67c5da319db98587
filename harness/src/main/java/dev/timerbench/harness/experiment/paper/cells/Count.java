package dev.timerbench.harness.experiment.paper.cells;

import dev.timerbench.harness.config.Metric;

/** What is counted besides the routines' work. The claim that uses each one describes it. */
public enum Count implements Metric {
  // Study.WORK: that of the ticks which fire, for each timer that they fire
  EXPIRY_MEAN_WORK,

  // Study.TOUCHES
  TOUCHES_PER_TICK,
  MIGRATIONS_PER_TIMER,

  // Study.EXAMPLE_STEPS. A step that fires the timer has only a time.
  STEP_TIME,
  STEP_LEVEL,
  STEP_SLOT,

  // The studies of memory
  RETAINED_BYTES,

  // Study.SINGLE_COUNTS: the share of a sorted list that a start passes
  HEAD_EXPONENTIAL,
  HEAD_UNIFORM,
  HEAD_UNIFORM_CLOCK_STOPPED,
  HEAD_EQUAL,
  REAR_EXPONENTIAL,
  REAR_UNIFORM,
  REAR_EQUAL,

  // Study.SINGLE_COUNTS: the others
  PASSED_IN_ONE_LIST,
  PASSED_PER_RESET,
  UNEXPIRED_TOUCHED,
  EXAMPLE_SLOT,
  BUCKET_LENGTH_MET,
  PASSED_EXPONENTIAL,
  PASSED_UNIFORM,
  ONE_BUCKET_WORST_TICK,
  ONE_BUCKET_LAST_START,
  RANDOM_SLOTS_VISITS,
  RANDOM_SLOTS_VARIANCE,
  ONE_SLOT_VISITS,
  ONE_SLOT_VARIANCE,
  VISITS_TO_LONG_TIMER,
  VISITS_TO_SHORT_TIMER,
  VAX_EQUAL_DELAYS,
  VAX_SHORT_DELAYS,
  MOST_MIGRATIONS,
  EXAMPLE_SLOTS,
  EXAMPLE_RANGE,
  EXAMPLE_MIGRATIONS
}
