package dev.timerbench.harness.experiment.tape.play;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import org.jspecify.annotations.Nullable;

/** The loop that is timed. Each copy of it is compiled on its own, whoever calls it. */
final class TapeLoop implements Loop {
  private final TimerQueue queue;
  private final boolean everyTick;
  private final FiringCallback expired;
  private long calls;
  private long netArmed;

  TapeLoop(TimerQueue queue, Clock clock, FiringCallback expired) {
    this.queue = queue;
    this.everyTick = clock == Clock.EVERY_TICK;
    this.expired = expired;
  }

  @Override
  public void play(Cursor cursor, int to, long limit) {
    TimerQueue queue = this.queue;
    Owners owners = expired.owners;
    Ops ops = cursor.ops;
    long now = cursor.time;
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
        long until = now + ops.ticks(op);
        if (until > limit) {
          break;
        }
        do {
          long wakeup = everyTick ? queue.now() + 1 : queue.nextWakeup();
          now = Math.min(until, wakeup);
          queue.advance(now, expired);
        } while (now < until);
        waits++;
      } else {
        armed += queue.start(id(op, owners), TimerQueue.NEVER) ? 0 : 1;
      }
    }
    calls += index - cursor.index - waits;
    netArmed += armed;
    cursor.index = index;
    cursor.time = now;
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
