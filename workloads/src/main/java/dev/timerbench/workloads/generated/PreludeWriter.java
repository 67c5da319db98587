package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.generated.TimerActionSorter.Action;

/**
 * Writes a tape's prelude, which arms the timers that are pending when the tracks begin, each with
 * its own delay and at its own time.
 */
final class PreludeWriter {
  /** Several times as many as libevent has queues for. */
  private static final int OPENING_OPERATIONS = 4096;

  private final long ticks;
  private final TimerActionSorter armings;

  /** By id. */
  private final long[] delays;

  private int timers;
  private long oldest;

  PreludeWriter(int timers, int ids, long longestDelay) {
    ticks = longestDelay;
    armings = new TimerActionSorter(ticks, timers);
    delays = new long[ids];
  }

  void add(int id, long ticksAgo, long delay) {
    armings.add(ticks - ticksAgo, Action.ARM, id);
    delays[id] = delay;
    timers++;
    oldest = Math.max(oldest, ticksAgo);
  }

  /**
   * A structure may adapt to the first delays that it sees. The pending timers are mostly long
   * ones, while a real program begins with its typical ones. So the track's first timers are
   * started and stopped before the pending ones are armed.
   */
  Ops write(Ops firstTrack) {
    Ops.Builder ops = new Ops.Builder(2 * (timers + OPENING_OPERATIONS));
    for (int index = 0; index < Math.min(OPENING_OPERATIONS, firstTrack.length()); index++) {
      long op = firstTrack.get(index);
      if (Ops.kind(op) == Ops.ARM) {
        ops.arm(Ops.id(op), firstTrack.ticks(op));
        ops.stop(Ops.id(op));
      }
    }
    armings.sort();
    armings.forEach((tick, action, id) -> {
      ops.waitUntil(tick - (ticks - oldest));
      ops.arm(id, delays[id]);
    });
    ops.waitUntil(oldest);
    return ops.build();
  }
}
