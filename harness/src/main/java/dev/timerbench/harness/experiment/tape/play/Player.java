package dev.timerbench.harness.experiment.tape.play;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Ops;
import java.lang.invoke.MethodHandles;

/** Plays tracks side by side on one structure, in order of time. */
public final class Player {
  /** No copy of the loop is compiled into this class, which all the rivals share. */
  public static final String JVM_OPTION =
      "-XX:CompileCommand=dontinline," + TapeLoop.class.getName() + "*::play";

  /** The loop gets short calls, so that the JIT compiles it as a whole method. */
  private static final int BLOCK = 256;

  private final TimerQueue queue;
  private final Cursor[] cursors;
  private final Loop loop;

  private Player(TimerQueue queue, Position position, Loop loop) {
    this.queue = queue;
    this.cursors = position.cursors;
    this.loop = loop;
  }

  /** Uses a fresh copy of the loop's code, which is compiled for this structure alone. */
  public static Player timed(TimerQueue queue, Position position, FiringCallback expired) {
    Loop loop = ClassCopy.create(
        MethodHandles.lookup(), TapeLoop.class, Loop.class, queue, position.clock, expired);
    return new Player(queue, position, loop);
  }

  /** Uses the loop that all share, so that what it plays does not shape a timed one's code. */
  public static Player untimed(TimerQueue queue, Position position, FiringCallback expired) {
    return new Player(queue, position, new TapeLoop(queue, position.clock, expired));
  }

  /** Lets so many ticks pass, and plays all that is due by then. */
  public void playFor(long ticks) {
    long end = queue.now() + ticks;
    playUpTo(end, Long.MAX_VALUE);
    if (queue.now() < end) {
      Ops.Builder rest = new Ops.Builder(1);
      rest.waitFor(end - queue.now());
      loop.play(new Cursor(rest.build(), queue.now()), 1, end);
    }
  }

  /** Plays at least so many operations, and the rest of the tick that it has then reached. */
  public void playAtLeast(int ops) {
    playUpTo(TimerQueue.NEVER, ops);
    playFor(0);
  }

  /** Plays one operation at a time until so many timers are pending, for up to so many ticks. */
  public void playUntilPending(int timers, long ticks) {
    for (long end = queue.now() + ticks; queue.size() < timers && queue.now() < end; ) {
      playUpTo(TimerQueue.NEVER, 1);
    }
  }

  /** Returns the starts, resets and stops so far. */
  public long calls() {
    return loop.calls();
  }

  /** Returns the timers added less the timers stopped, by the structure's own answers. */
  public long netArmed() {
    return loop.netArmed();
  }

  private void playUpTo(long end, long mostOps) {
    for (long left = mostOps; left > 0 && earliest().dueAt() <= end; ) {
      left -= play(earliest(), left < BLOCK ? (int) left : BLOCK, end);
    }
  }

  private Cursor earliest() {
    Cursor earliest = cursors[0];
    for (Cursor cursor : cursors) {
      earliest = cursor.dueAt() < earliest.dueAt() ? cursor : earliest;
    }
    return earliest;
  }

  /** Plays a track until another's turn comes, at most; returns how many operations that was. */
  private int play(Cursor cursor, int mostOps, long end) {
    long limit = end;
    for (Cursor other : cursors) {
      limit = other == cursor ? limit : Math.min(limit, other.dueAt());
    }
    int from = cursor.index;
    cursor.skipWaitEndingAt(queue.now());
    loop.play(cursor, Math.min(from + mostOps, cursor.ops.length()), limit);
    int played = cursor.index - from;
    cursor.index %= cursor.ops.length();
    return played;
  }
}
