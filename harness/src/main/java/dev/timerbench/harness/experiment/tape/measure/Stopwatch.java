package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.harness.experiment.tape.play.ClassCopy;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Reads the clock round each call to a structure. Now and then it does the same for a structure
 * that does nothing, which gives the floor of a reading.
 */
final class Stopwatch implements TimerQueue {
  /** The JIT inlines a call that has gone to fewer classes than this. */
  private static final int MANY_CLASSES = 3;

  private static final int CALLS_TO_PROFILE = 2000;
  private static final int ADVANCES_PER_FLOOR = 8;

  private static final List<TimerQueue> EMPTY = Stream.generate(
          () -> ClassCopy.create(MethodHandles.lookup(), EmptyQueue.class, TimerQueue.class))
      .limit(MANY_CLASSES)
      .toList();

  private final TimerQueue queue;
  private final TimerQueue empty;
  private final Clock clock;
  private final CallTimes times;
  private long askedFor = NEVER;
  private int advances;

  Stopwatch(TimerQueue queue, Clock clock, CallTimes times) {
    this(queue, EMPTY.getFirst(), clock, times);
  }

  private Stopwatch(TimerQueue queue, TimerQueue empty, Clock clock, CallTimes times) {
    this.queue = queue;
    this.empty = empty;
    this.clock = clock;
    this.times = times;
  }

  /** Keeps the JIT from inlining any structure here, so that all the rivals are called alike. */
  static void profileOnManyClasses(CallTimes scrap) {
    for (int call = 0; call < CALLS_TO_PROFILE; call++) {
      TimerQueue queue = EMPTY.get(call % MANY_CLASSES);
      Stopwatch stopwatch = new Stopwatch(queue, queue, Clock.EVERY_TICK, scrap);
      stopwatch.start(0, 1);
      stopwatch.stop(0);
      stopwatch.advance(1, id -> {});
    }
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
    long elapsed = System.nanoTime() - began;
    times.stops.add(elapsed, 1);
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

    times.pauses.recordValue(ended - began);
    (fired == 0 ? times.idleTicks : times.expiries).add(ended - began, Math.max(1, fired));
    if (advances++ % ADVANCES_PER_FLOOR == 0) {
      readFloor(1);
    }
    return fired;
  }

  void readFloor(int readings) {
    for (int reading = 0; reading < readings; reading++) {
      long began = System.nanoTime();
      empty.stop(0);
      long elapsed = System.nanoTime() - began;
      times.clockReadings.recordValue(elapsed);
    }
  }

  @Override
  public long nextWakeup() {
    long began = System.nanoTime();
    askedFor = queue.nextWakeup();
    long elapsed = System.nanoTime() - began;
    times.wakeupQueries.add(elapsed, 1);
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
