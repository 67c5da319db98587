package dev.timerbench.workloads.kernel;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Recognises the re-arming of a pending timer. mod_timer and hrtimer_start log it as a cancel and a
 * start with interrupts off, so their processor logs no timer event between the two.
 */
final class RearmDetector {
  /** The two are a few microseconds apart, or some more if the clock device is reprogrammed. */
  private static final long LONGEST_GAP = TimeUnit.MICROSECONDS.toNanos(20);

  private record Cancel(int timer, long timestamp) {}

  /** By processor: its last timer event, if that was a cancel. */
  private final Map<String, Cancel> cancels = new HashMap<>();

  /** Takes each event in turn, and returns whether it is the start that completes a re-arm. */
  boolean add(TimerLine line, int timer, long timestamp) {
    if (line.kind() == TimerEvent.Kind.CANCEL) {
      cancels.put(line.cpu(), new Cancel(timer, timestamp));
      return false;
    }
    Cancel cancel = cancels.remove(line.cpu());
    return line.kind() == TimerEvent.Kind.START
        && cancel != null
        && cancel.timer() == timer
        && timestamp - cancel.timestamp() <= LONGEST_GAP;
  }

  /**
   * Takes a timer line that is not kept as an event, but still separates a cancel from the next
   * start.
   */
  void interrupt(TimerLine line) {
    cancels.remove(line.cpu());
  }
}
