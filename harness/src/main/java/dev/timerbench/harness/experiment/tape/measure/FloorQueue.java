package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.experiment.tape.play.FiringCallback;
import dev.timerbench.harness.experiment.tape.play.Player;
import dev.timerbench.harness.experiment.tape.play.Position;
import dev.timerbench.harness.experiment.tape.play.PreludePlayer;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Tape;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A structure that keeps nothing, whose time is the harness's own. If timers have owners, it
 * repeats the firings of one lap from a list, so that its expiries touch their owners too.
 */
final class FloorQueue extends EmptyQueue {
  private final long lapTicks;
  private final long[] firingTicks;
  private final int[] firingIds;
  private int next;
  private long lapStart;
  private long nextFiring;
  private long now;

  /** Depends on every argument, so that the JIT cannot drop the work of reading them. */
  long sink;

  FloorQueue(Tape tape) {
    LongStream.Builder ticks = LongStream.builder();
    IntStream.Builder ids = IntStream.builder();
    lapTicks = tape.lap().ticks();
    if (tape.ownerBytes() > 0) {
      TimerQueue exact = Structures.create("hierarchical-wheel", tape.ids(), tape.longestDelay());
      Position start = PreludePlayer.play(tape, exact);
      long origin = exact.now();
      FiringCallback firings = new FiringCallback(null);
      firings.watchWith(id -> {
        ticks.add(exact.now() - origin);
        ids.add(id);
      });
      Player.untimed(exact, start, firings).playFor(lapTicks);
    }
    firingTicks = ticks.build().toArray();
    firingIds = ids.build().toArray();
    nextFiring = firingTicks.length == 0 ? NEVER : firingTicks[0];
  }

  @Override
  public boolean start(int id, long deadline) {
    sink += id ^ deadline;
    return false;
  }

  @Override
  public boolean stop(int id) {
    sink += id;
    return false;
  }

  @Override
  public int advance(long now, IntConsumer expired) {
    this.now = now;
    int fired = 0;
    for (; nextFiring <= now; fired++) {
      expired.accept(firingIds[next++]);
      if (next == firingIds.length) {
        next = 0;
        lapStart += lapTicks;
      }
      nextFiring = lapStart + firingTicks[next];
    }
    return fired;
  }

  @Override
  public long now() {
    return now;
  }
}
