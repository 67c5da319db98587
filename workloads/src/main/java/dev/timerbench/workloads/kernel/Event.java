package dev.timerbench.workloads.kernel;

/**
 * One timer line of a recording.
 *
 * @param timer the timer's address, as a dense number
 * @param stamp the line's time in nanoseconds, on the tracer's clock
 * @param now the timer's own clock, at an expiry and at a start on the wheel
 * @param expires the deadline on the timer's own clock, at a start
 */
record Event(Kind kind, int timer, long stamp, long now, long expires) {
  enum Kind {
    START,
    CANCEL,
    EXPIRY
  }
}
