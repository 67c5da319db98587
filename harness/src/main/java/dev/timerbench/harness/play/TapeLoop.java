package dev.timerbench.harness.play;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import java.util.function.IntConsumer;
import org.openjdk.jmh.annotations.CompilerControl;

/** The loop that is timed. It is compiled once, on its own, whoever calls it. */
final class TapeLoop implements Player {
  private final TimerQueue queue;
  private final boolean everyTick;
  private final IntConsumer expired;
  private long netArmed;

  TapeLoop(TimerQueue queue, Clock clock, IntConsumer expired) {
    this.queue = queue;
    this.everyTick = clock == Clock.EVERY_TICK;
    this.expired = expired;
  }

  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  @Override
  public void play(Ops ops, int from, int to) {
    TimerQueue queue = this.queue;
    long now = queue.now();
    int armed = 0;
    for (int index = from; index < to; index++) {
      long op = ops.get(index);
      int kind = Ops.kind(op);
      if (kind == Ops.ARM) {
        armed += queue.start(Ops.id(op), now + ops.ticks(op)) ? 0 : 1;
      } else if (kind == Ops.STOP) {
        armed -= queue.stop(Ops.id(op)) ? 1 : 0;
      } else if (kind == Ops.WAIT) {
        long until = now + ops.ticks(op);
        do {
          now = everyTick ? now + 1 : Math.min(until, queue.nextWakeup());
          queue.advance(now, expired);
        } while (now < until);
      } else {
        armed += queue.start(Ops.id(op), TimerQueue.NEVER) ? 0 : 1;
      }
    }
    netArmed += armed;
  }

  @Override
  public long netArmed() {
    return netArmed;
  }
}
