package dev.timerbench.harness.experiment.paper.time;

import dev.timerbench.harness.experiment.paper.measure.DelayDistribution;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.Routine;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.experiment.paper.measure.SchemeWork;
import dev.timerbench.harness.experiment.paper.time.RoutineBenchmark.Spent;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The random workload of {@link SchemeWork}, in batches that are long enough to time. */
final class RoutineBatches {
  private static final int BATCH = 16;
  private static final int TICKS = BATCH * Scheme.TICKS_PER_TIMER;

  private final Random random = QueueFactory.random();
  private final TimerQueue queue;
  private final int meanDelay;
  private final int[] ids;
  private final long[] deadlines = new long[BATCH];
  private final int[] fired;
  private int firedCount;
  private final IntConsumer collect = this::collect;

  RoutineBatches(Scheme scheme, int timers) {
    meanDelay = Scheme.TICKS_PER_TIMER * timers;
    queue = Structures.create(scheme.spec(timers), timers, 2L * meanDelay);
    ids = IntStream.range(0, timers).toArray();
    fired = new int[timers];
    for (int id : ids) {
      queue.start(id, Math.min(deadline(), deadline()));
    }
  }

  static int callsPerRound(Routine routine) {
    return routine == Routine.TICK ? TICKS : BATCH;
  }

  /** Stops some timers, starts them again and runs the clock. Reading the time is not charged. */
  void play(Spent spent) {
    chooseBatch();
    long ready = System.nanoTime();
    long begun = System.nanoTime();
    stopBatch();
    long stopped = System.nanoTime();
    startBatch();
    long started = System.nanoTime();
    runClock();
    long ticked = System.nanoTime();
    long reading = begun - ready;
    spent.stop += stopped - begun - reading;
    spent.start += started - stopped - reading;
    spent.tick += ticked - started - reading;
    spent.rounds++;
    while (firedCount > 0) {
      queue.start(fired[--firedCount], deadline());
    }
  }

  private void chooseBatch() {
    for (int i = 0; i < BATCH; i++) {
      int other = i + random.nextInt(ids.length - i);
      int id = ids[other];
      ids[other] = ids[i];
      ids[i] = id;
      deadlines[i] = deadline();
    }
  }

  private void stopBatch() {
    for (int i = 0; i < BATCH; i++) {
      queue.stop(ids[i]);
    }
  }

  private void startBatch() {
    for (int i = 0; i < BATCH; i++) {
      queue.start(ids[i], deadlines[i]);
    }
  }

  private void runClock() {
    for (int tick = 0; tick < TICKS; tick++) {
      queue.advance(queue.now() + 1, collect);
    }
  }

  private void collect(int id) {
    fired[firedCount++] = id;
  }

  private long deadline() {
    return queue.now() + DelayDistribution.UNIFORM.draw(random, meanDelay);
  }
}
