package dev.timerbench.harness.play;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.CompilerControl;

/** The loop that is timed. It is compiled once, on its own, whoever calls it. */
final class TapeLoop implements Loop {
  private final TimerQueue queue;
  private final boolean everyTick;
  private final Firings expired;
  private long calls;
  private long netArmed;

  TapeLoop(TimerQueue queue, Clock clock, Firings expired) {
    this.queue = queue;
    this.everyTick = clock == Clock.EVERY_TICK;
    this.expired = expired;
  }

  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  @Override
  public void play(Cursor cursor, int to, long limit) {
    TimerQueue queue = this.queue;
    Owners owners = expired.owners;
    Ops ops = cursor.ops;
    long now = queue.now();
    int armed = 0;
    int waits = 0;
    int index = cursor.index;
    for (; index < to; index++) {
      long op = ops.get(index);
      int kind = Ops.kind(op);
      if (kind == Ops.ARM) {
        armed += queue.start(id(op, owners), now + ops.ticks(op)) ? 0 : 1;
      } else if (kind == Ops.STOP) {
        armed -= queue.stop(id(op, owners)) ? 1 : 0;
      } else if (kind == Ops.WAIT) {
        long due = cursor.time + ops.ticks(op);
        for (long until = Math.min(due, limit); now < until; ) {
          now = everyTick ? now + 1 : Math.min(until, queue.nextWakeup());
          queue.advance(now, expired);
        }
        if (due > limit) {
          break;
        }
        cursor.time = due;
        waits++;
      } else {
        armed += queue.start(id(op, owners), TimerQueue.NEVER) ? 0 : 1;
      }
    }
    calls += index - cursor.index - waits;
    netArmed += armed;
    cursor.index = index;
  }

  private static int id(long op, @Nullable Owners owners) {
    return owners == null ? Ops.id(op) : owners.touch(Ops.id(op));
  }

  @Override
  public long calls() {
    return calls;
  }

  @Override
  public long netArmed() {
    return netArmed;
  }
}
