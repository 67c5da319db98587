package dev.timerbench.harness.experiment.tape.play;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import java.time.Duration;

/**
 * Brings a new structure to the start of a tape's tracks.
 *
 * <p>Each timer is armed at its own time with its own delay, which decides where some structures
 * keep it. That can span months of ticks, and a structure that visits every tick would need hours.
 * So once the clock has taken too long it jumps to the end, and the other timers get the time that
 * they have left.
 */
public final class PreludePlayer {
  // The time allowed for moving the clock: half of the default budget.
  private static final int CLOCK_NS_PER_TIMER = 500;
  private static final Duration CLOCK_GRACE = Duration.ofMillis(200);

  private PreludePlayer() {}

  /** Returns the position that it has reached. */
  public static Position play(Tape tape, TimerQueue queue) {
    Ops ops = tape.prelude();
    FiringCallback none = new FiringCallback(null);
    long end = ops.duration();
    long time = 0;
    long nanosLeft = CLOCK_GRACE.toNanos();
    for (int index = 0; index < ops.length(); index++) {
      long op = ops.get(index);
      if (Ops.kind(op) == Ops.ARM) {
        queue.start(Ops.id(op), time + ops.ticks(op));
        nanosLeft += CLOCK_NS_PER_TIMER;
      } else if (Ops.kind(op) == Ops.STOP) {
        queue.stop(Ops.id(op));
      } else {
        time += ops.ticks(op);
        if (time > queue.now()) {
          long began = System.nanoTime();
          queue.advance(nanosLeft > 0 ? time : end, none);
          nanosLeft -= System.nanoTime() - began;
        }
      }
    }
    return new Position(tape.tracks(), tape.clock(), end);
  }
}
