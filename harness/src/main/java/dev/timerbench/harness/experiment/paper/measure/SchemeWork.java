package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;

/**
 * Counts the steps, such as comparisons, that one scheme takes to start, stop and tick with some
 * number of timers. A tick that fires a timer counts as expiry, and not as a tick.
 */
final class SchemeWork {
  /** Ends a run of an O(n) structure early, at the same point on every machine. */
  private static final long WORK_BUDGET = 10_000_000;

  private static final int LEAST_TICKS = 1 << 17;

  private SchemeWork() {}

  static Map<Metric, Double> count(QueueFactory queues, Scheme scheme, int timers) {
    WorkByRoutine random = runRandom(queues, scheme, timers);
    WorkByRoutine worstCase = runWorstCase(queues, scheme, timers);
    Map<Metric, Double> work = new HashMap<>();
    for (Routine routine : Routine.values()) {
      work.put(routine.meanWork(), random.of(routine).getAverage());
      work.put(routine.worstWork(), (double) worstCase.of(routine).getMax());
    }
    work.put(Count.EXPIRY_MEAN_WORK, (double) random.expiryWork / random.expiries);
    return work;
  }

  private static WorkByRoutine runRandom(QueueFactory queues, Scheme scheme, int timers) {
    int mean = Scheme.TICKS_PER_TIMER * timers;
    InstrumentedQueue counted = queues.create(scheme.spec(timers), timers, 2L * mean);
    Random random = DelayDistribution.seededRandom();
    LongSupplier delay = () -> DelayDistribution.UNIFORM.draw(random, mean);
    for (int id = 0; id < timers; id++) {
      // The time left on a uniform delay is distributed as the lesser of two, so this is the steady
      // state.
      long drawn = delay.getAsLong();
      counted.start(id, Math.min(drawn, delay.getAsLong()));
    }
    WorkByRoutine byRoutine = new WorkByRoutine();
    long limit = counted.probe.total() + WORK_BUDGET;
    for (int tick = 0;
        tick < Math.max(2 * mean, LEAST_TICKS) && counted.probe.total() < limit;
        tick++) {
      byRoutine.tick(counted);
      for (int id : counted.fired()) {
        byRoutine.start(counted, id, delay.getAsLong());
      }
      if (tick % Scheme.TICKS_PER_TIMER == 0) {
        int id = random.nextInt(timers);
        byRoutine.stop(counted, id);
        byRoutine.start(counted, id, delay.getAsLong());
      }
    }
    return byRoutine;
  }

  private static WorkByRoutine runWorstCase(QueueFactory queues, Scheme scheme, int timers) {
    long stride = scheme.collidingStride(timers);
    // Late in a slot of 64 ticks, beyond a wheel's fine levels, so that ticks visit or move the
    // timers before they are due.
    long earliest = Math.max(stride, 4096) + 63;
    WorkByRoutine byRoutine = new WorkByRoutine();
    for (int direction = -1; direction <= 1; direction++) {
      InstrumentedQueue counted =
          queues.create(scheme.spec(timers), timers, earliest + stride * timers);
      for (int id = 0; id < timers; id++) {
        byRoutine.start(
            counted, id, earliest + stride * (direction < 0 ? timers - id : direction * id));
      }
      long limit = counted.probe.total() + WORK_BUDGET;
      while (counted.queue.now() + 1 < earliest && counted.probe.total() < limit) {
        byRoutine.tick(counted);
      }
      for (int id = 0; id < timers; id++) {
        byRoutine.stop(counted, id);
      }
      // A structure that only flags its stops pays in the next tick, or the next new timer.
      if (direction == 0) {
        byRoutine.start(counted, timers, earliest);
      }
      byRoutine.tick(counted);
    }
    return byRoutine;
  }

  private static final class WorkByRoutine {
    private final Map<Routine, LongSummaryStatistics> work = new EnumMap<>(Routine.class);
    private long expiryWork;
    private long expiries;

    LongSummaryStatistics of(Routine routine) {
      return work.computeIfAbsent(routine, _ -> new LongSummaryStatistics());
    }

    void start(InstrumentedQueue counted, int id, long delay) {
      of(Routine.START).accept(counted.work(() -> counted.start(id, delay)));
    }

    void stop(InstrumentedQueue counted, int id) {
      of(Routine.STOP).accept(counted.work(() -> counted.queue.stop(id)));
    }

    void tick(InstrumentedQueue counted) {
      long units = counted.work(counted::tick);
      if (counted.fired().isEmpty()) {
        of(Routine.TICK).accept(units);
      } else {
        expiryWork += units;
        expiries += counted.fired().size();
      }
    }
  }
}
