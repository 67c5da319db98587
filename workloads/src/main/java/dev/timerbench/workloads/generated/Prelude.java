package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.generated.Timeline.Step;

/** Arms the timers that the tracks start with, each with its own delay and at its own time. */
final class Prelude {
  /** Several times as many as libevent has queues for. */
  private static final int OPENING_OPERATIONS = 4096;

  private final long ticks;
  private final Timeline armings;

  /** By id. */
  private final long[] delays;

  private int timers;
  private long oldest;

  Prelude(int timers, int ids, long longestDelay) {
    ticks = longestDelay;
    armings = new Timeline(ticks, timers);
    delays = new long[ids];
  }

  void add(int id, long ticksAgo, long delay) {
    armings.add(ticks - ticksAgo, Step.ARM, id);
    delays[id] = delay;
    timers++;
    oldest = Math.max(oldest, ticksAgo);
  }

  /**
   * The timers that are still pending are mostly the long ones, but a program begins with its usual
   * ones, and a structure may go by the first delays that it sees. So the first few of a track are
   * started and stopped beforehand.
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
    armings.forEach((tick, step, id) -> {
      ops.waitUntil(tick - (ticks - oldest));
      ops.arm(id, delays[id]);
    });
    ops.waitUntil(oldest);
    return ops.build();
  }
}
