package dev.timerbench.harness.experiment.tape.play;

import dev.timerbench.workloads.Ops;

/** How far one track, a circular list of a tape's operations, has been played. */
final class Cursor {
  final Ops ops;

  /** The next operation. */
  int index;

  /** When the last of its waits ended. */
  long time;

  Cursor(Ops ops, long time) {
    this.ops = ops;
    this.time = time;
  }

  /** Steps over a wait that another track has already played. */
  void skipWaitEndingAt(long now) {
    if (time < now && dueAt() == now) {
      time = now;
      index++;
    }
  }

  /** Returns when it next has something to do. */
  long dueAt() {
    long op = ops.get(index);
    return Ops.kind(op) == Ops.WAIT ? time + ops.ticks(op) : time;
  }
}
