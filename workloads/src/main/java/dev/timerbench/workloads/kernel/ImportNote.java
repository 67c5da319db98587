package dev.timerbench.workloads.kernel;

/** A way in which an imported trace departs from its recording. Each follows a count. */
public enum ImportNote {
  NO_START("left out: cancels and expiries of timers whose start is not in the recording"),
  NO_END("left out: starts of timers still pending at the end (--keep-pending keeps them)"),
  UNKNOWN_CLOCK("left out: starts on a clock that no expiry in the recording gives the time of"),
  UNREADABLE("left out: timer lines with a missing or unreadable time, address or field"),
  OTHER_CLOCK("left out: events of the other timer system (choose with --clock)"),
  OTHER_LINE("left out: lines that are not a timer's start, cancel or expiry"),
  LOST("warning: lines on which the tracer says that it lost events"),
  OUT_OF_ORDER("changed: times moved up to that of the line before"),
  SHORTENED("changed: delays shortened, as the kernel fired the timer before its deadline"),
  LENGTHENED(
      "changed: delays lengthened, as the timer was cancelled, re-armed or left pending when already due"),
  KEPT_PENDING("kept: timers still pending at the end, which do not fire");

  private final String words;

  ImportNote(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
