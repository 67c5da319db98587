package dev.timerbench.harness.experiment.paper.measure;

import java.util.Random;
import java.util.function.LongSupplier;

/**
 * What a structure does while the clock runs and each timer is started again as it expires.
 *
 * @param starts also the number of expiries
 * @param present the timers that were pending, summed over the starts
 */
record SteadyStateCounts(
    long ticks,
    long starts,
    long present,
    long passedByStarts,
    long passedByTicks,
    long migrations) {
  private static final int WARM_UP_LIFETIMES = 10;
  private static final int STARTS = 50_000;

  static SteadyStateCounts of(
      QueueFactory queues, String spec, int timers, DelayDistribution delays, int meanDelay) {
    InstrumentedQueue counted = queues.create(spec, timers, 2L * meanDelay);
    Random random = DelayDistribution.seededRandom();
    LongSupplier delay = () -> delays.draw(random, meanDelay);
    for (int id = 0; id < timers; id++) {
      counted.start(id, 1 + (long) id * meanDelay / timers);
    }
    run(counted, delay, (long) WARM_UP_LIFETIMES * meanDelay);
    return run(counted, delay, (STARTS / timers + 2L) * meanDelay);
  }

  private static SteadyStateCounts run(InstrumentedQueue counted, LongSupplier delay, long ticks) {
    long starts = 0;
    long present = 0;
    long passedByStarts = 0;
    long passedByTicks = 0;
    long earlierMigrations = counted.probe.migrations();
    for (long tick = 0; tick < ticks; tick++) {
      passedByTicks += counted.tick();
      for (int id : counted.fired()) {
        starts++;
        present += counted.queue.size();
        passedByStarts += counted.start(id, delay.getAsLong());
      }
    }
    long migrations = counted.probe.migrations() - earlierMigrations;
    return new SteadyStateCounts(ticks, starts, present, passedByStarts, passedByTicks, migrations);
  }

  /** Returns the share of the pending timers that a start passes. */
  double sharePassed() {
    return (double) passedByStarts / present;
  }

  double passedPerStart() {
    return (double) passedByStarts / starts;
  }

  double migrationsPerTimer() {
    return (double) migrations / starts;
  }

  double expiriesPerTick() {
    return (double) starts / ticks;
  }

  /** Returns the timers that a tick passes, migrates or fires. */
  double touchesPerTick() {
    return (double) (passedByTicks + migrations + starts) / ticks;
  }
}
