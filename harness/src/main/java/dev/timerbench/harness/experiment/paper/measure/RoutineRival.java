package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.TimerQueue;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Times the random workload of {@link SchemeWork}. Stops, starts and ticks take turns, so that the
 * size holds, in batches that are long enough to time.
 */
final class RoutineRival implements Rival {
  private static final Duration LEAD_IN = Duration.ofMillis(2);
  private static final int BATCH = 16;
  private static final int TICKS = BATCH * Scheme.TICKS_PER_TIMER;

  private final Random random = DelayDistribution.seededRandom();
  private final TimerQueue queue;
  private final int meanDelay;
  private final int[] ids;
  private final long[] deadlines = new long[BATCH];
  private final int[] fired;
  private int firedCount;
  private long startNanos;
  private long stopNanos;
  private long tickNanos;
  private long rounds;
  private final IntConsumer collect = this::collect;

  RoutineRival(Scheme scheme, int timers) {
    meanDelay = Scheme.TICKS_PER_TIMER * timers;
    queue = Structures.create(scheme.spec(timers), timers, 2L * meanDelay);
    ids = IntStream.range(0, timers).toArray();
    fired = new int[timers];
    for (int id : ids) {
      long drawn = deadline();
      queue.start(id, Math.min(drawn, deadline()));
    }
  }

  @Override
  public boolean warmUp() {
    leadIn();
    return true;
  }

  @Override
  public void leadIn() {
    takeTurn(LEAD_IN);
  }

  @Override
  public long takeTurn(Duration least) {
    startNanos = 0;
    stopNanos = 0;
    tickNanos = 0;
    rounds = 0;
    long end = System.nanoTime() + least.toNanos();
    do {
      playRound();
    } while (System.nanoTime() - end < 0);
    return rounds * (2 * BATCH + TICKS);
  }

  @Override
  public Map<Metric, Double> turnSamples() {
    return Map.of(
        Routine.START.time(),
        (double) startNanos / rounds / BATCH,
        Routine.STOP.time(),
        (double) stopNanos / rounds / BATCH,
        Routine.TICK.time(),
        (double) tickNanos / rounds / TICKS);
  }

  /** Stops some timers, starts them again and runs the clock. Reading the time is not charged. */
  private void playRound() {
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
    stopNanos += stopped - begun - reading;
    startNanos += started - stopped - reading;
    tickNanos += ticked - started - reading;
    rounds++;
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
