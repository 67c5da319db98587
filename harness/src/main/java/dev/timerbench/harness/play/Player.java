package dev.timerbench.harness.play;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.function.IntConsumer;

/** Plays operations on one structure, carrying its clock on from call to call. */
public interface Player {
  /**
   * A JVM option: the timed loop waits while it is compiled, so no sample can run on a half-warm
   * one.
   */
  String WAIT_FOR_COMPILER =
      "-XX:CompileCommand=BackgroundCompilation," + TapeLoop.class.getName() + "::play,false";

  /** Plays the operations from one index up to another. */
  void play(Ops ops, int from, int to);

  /** Returns the timers added less the timers stopped, by the structure's own answers. */
  long netArmed();

  /** Plays a whole turn of operations, from an index round to the same index. */
  default void playTurn(Ops ops, int from) {
    playInBlocks(ops, from, ops.length());
    playInBlocks(ops, 0, from);
  }

  /** Plays in short calls, so that the JIT compiles the loop as a whole method. */
  default void playInBlocks(Ops ops, int from, int to) {
    for (int block = from; block < to; block += 256) {
      play(ops, block, Math.min(block + 256, to));
    }
  }

  /** Returns the player for the timed loop. A JVM should give it one class of structure only. */
  static Player timed(TimerQueue queue, Clock clock, IntConsumer expired) {
    return new TapeLoop(queue, clock, expired);
  }

  /**
   * Returns a fresh copy of the same code, so that what it plays does not shape the timed loop's.
   */
  static Player untimed(TimerQueue queue, Clock clock, IntConsumer expired) {
    try (InputStream code = requireNonNull(TapeLoop.class.getResourceAsStream("TapeLoop.class"))) {
      return (Player) MethodHandles.lookup()
          .defineHiddenClass(code.readAllBytes(), true)
          .lookupClass()
          .getDeclaredConstructor(TimerQueue.class, Clock.class, IntConsumer.class)
          .newInstance(queue, clock, expired);
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("cannot copy the tape loop", e);
    }
  }
}
