package dev.timerbench.harness.measure;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import java.util.function.IntConsumer;

/** Reads the clock round each call to a structure. */
final class Stopwatch implements TimerQueue {
  private final TimerQueue queue;
  private final Clock clock;
  private final CallTimes times;
  private long askedFor = NEVER;

  Stopwatch(TimerQueue queue, Clock clock, CallTimes times) {
    this.queue = queue;
    this.clock = clock;
    this.times = times;
  }

  @Override
  public boolean start(int id, long deadline) {
    long began = System.nanoTime();
    boolean wasPending = queue.start(id, deadline);
    long elapsed = System.nanoTime() - began;
    (wasPending ? times.resets : times.starts).add(elapsed, 1);
    return wasPending;
  }

  @Override
  public boolean stop(int id) {
    long began = System.nanoTime();
    boolean wasPending = queue.stop(id);
    times.stops.add(System.nanoTime() - began, 1);
    return wasPending;
  }

  @Override
  public int advance(long now, IntConsumer expired) {
    if (clock == Clock.EVERY_TICK) {
      nextWakeup();
    }
    times.wakeups += askedFor <= now ? 1 : 0;
    long began = System.nanoTime();
    int fired = queue.advance(now, expired);
    long ended = System.nanoTime();
    times.clockReadings.recordValue(System.nanoTime() - ended);
    times.pauses.recordValue(ended - began);
    (fired == 0 ? times.idleTicks : times.expiries).add(ended - began, Math.max(1, fired));
    return fired;
  }

  @Override
  public long nextWakeup() {
    long began = System.nanoTime();
    askedFor = queue.nextWakeup();
    times.wakeupQueries.add(System.nanoTime() - began, 1);
    return askedFor;
  }

  @Override
  public long now() {
    return queue.now();
  }

  @Override
  public int size() {
    return queue.size();
  }
}
