package dev.timerbench.workloads.kernel;

/**
 * One timer line of a recording.
 *
 * @param timer the timer's address, as a dense number
 * @param timestamp the line's time in nanoseconds, on the tracer's clock
 * @param now the timer's own clock, at an expiry and at a start on the wheel
 * @param expires the deadline on the timer's own clock, at a start
 * @param rearms whether this is a start that the cancel just before it is part of
 */
record TimerEvent(Kind kind, int timer, long timestamp, long now, long expires, boolean rearms) {
  enum Kind {
    START,
    CANCEL,
    EXPIRY,
    /** A timer is initialised, or its callback returns. No such event is kept. */
    OTHER
  }
}
