package dev.timerbench.harness.play;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** Plays tracks side by side on one structure, in order of time. */
public final class Player {
  /**
   * The timed loop waits while it is compiled, so no sample can run on a half-warm one. Neither it
   * nor a copy is compiled into this class, which would happen late, during a sample.
   */
  public static final List<String> JVM_OPTIONS = List.of(
      "-XX:CompileCommand=quiet",
      "-XX:CompileCommand=BackgroundCompilation," + TapeLoop.class.getName() + "::play,false",
      "-XX:CompileCommand=dontinline," + TapeLoop.class.getName() + "*::play");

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

  /** Returns the player for the timed loop. A JVM should give it one class of structure only. */
  public static Player timed(TimerQueue queue, Position position, Firings expired) {
    return new Player(queue, position, new TapeLoop(queue, position.clock, expired));
  }

  /** Uses a fresh copy of the loop's code, so that what it plays does not shape the timed one's. */
  public static Player untimed(TimerQueue queue, Position position, Firings expired) {
    try (InputStream code = requireNonNull(TapeLoop.class.getResourceAsStream("TapeLoop.class"))) {
      Object copy = MethodHandles.lookup()
          .defineHiddenClass(code.readAllBytes(), true)
          .lookupClass()
          .getDeclaredConstructor(TimerQueue.class, Clock.class, Firings.class)
          .newInstance(queue, position.clock, expired);
      return new Player(queue, position, (Loop) copy);
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("cannot copy the tape loop", e);
    }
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
