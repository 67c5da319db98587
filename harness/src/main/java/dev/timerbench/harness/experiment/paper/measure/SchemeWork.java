package dev.timerbench.harness.experiment.paper.measure;

import java.util.EnumMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.ToDoubleFunction;

/** The work of one scheme's routines at each of its sizes. Only ticks that fire nothing count. */
public final class SchemeWork {
  /** Ends a run of an O(n) structure early, at the same point on every machine. */
  private static final long WORK_BUDGET = 10_000_000;

  private static final int LEAST_TICKS = 1 << 17;

  private final SortedMap<Integer, Meter> random = new TreeMap<>();
  private final SortedMap<Integer, Meter> hostile = new TreeMap<>();

  public SchemeWork(QueueFactory lab, Scheme scheme) {
    scheme.sizes().forEach(timers -> {
      random.put(timers, runRandom(lab, scheme, timers));
      hostile.put(timers, runHostile(lab, scheme, timers));
    });
  }

  /** Returns the mean work by size, on uniform delays with a running clock. */
  public SortedMap<Integer, Double> mean(Routine routine) {
    return bySize(random, meter -> meter.of(routine).getAverage());
  }

  /** Returns the most work of one call by size, on rising, falling and equal deadlines. */
  public SortedMap<Integer, Double> worst(Routine routine) {
    return bySize(hostile, meter -> meter.of(routine).getMax());
  }

  private static SortedMap<Integer, Double> bySize(
      Map<Integer, Meter> meters, ToDoubleFunction<Meter> figure) {
    SortedMap<Integer, Double> figures = new TreeMap<>();
    meters.forEach((timers, meter) -> figures.put(timers, figure.applyAsDouble(meter)));
    return figures;
  }

  private static Meter runRandom(QueueFactory lab, Scheme scheme, int timers) {
    int mean = Scheme.TICKS_PER_TIMER * timers;
    InstrumentedQueue rig = lab.rig(scheme.spec(timers), timers, 2L * mean);
    Random random = QueueFactory.random();
    LongSupplier delay = () -> DelayDistribution.UNIFORM.draw(random, mean);
    for (int id = 0; id < timers; id++) {
      // The time left on a uniform delay is distributed as the lesser of two, so this is warm.
      rig.start(id, Math.min(delay.getAsLong(), delay.getAsLong()));
    }
    Meter meter = new Meter();
    long limit = rig.tally.total() + WORK_BUDGET;
    for (int tick = 0;
        tick < Math.max(2 * mean, LEAST_TICKS) && rig.tally.total() < limit;
        tick++) {
      meter.tick(rig);
      for (int id : rig.fired()) {
        meter.start(rig, id, delay.getAsLong());
      }
      if (tick % Scheme.TICKS_PER_TIMER == 0) {
        int id = random.nextInt(timers);
        meter.stop(rig, id);
        meter.start(rig, id, delay.getAsLong());
      }
    }
    return meter;
  }

  private static Meter runHostile(QueueFactory lab, Scheme scheme, int timers) {
    long stride = scheme.collidingStride(timers);
    // Just after a boundary, so that a wheel meets the timers before they are due.
    long earliest = Math.max(stride, 4096) + 63;
    Meter meter = new Meter();
    for (int direction = -1; direction <= 1; direction++) {
      InstrumentedQueue rig = lab.rig(scheme.spec(timers), timers, earliest + stride * timers);
      for (int id = 0; id < timers; id++) {
        meter.start(rig, id, earliest + stride * (direction < 0 ? timers - id : direction * id));
      }
      long limit = rig.tally.total() + WORK_BUDGET;
      while (rig.queue.now() + 1 < earliest && rig.tally.total() < limit) {
        meter.tick(rig);
      }
      for (int id = 0; id < timers; id++) {
        meter.stop(rig, id);
      }
      // A structure that only flags its stops pays in the next tick, or the next new timer.
      if (direction == 0) {
        meter.start(rig, timers, earliest);
      }
      meter.tick(rig);
    }
    return meter;
  }

  private static final class Meter {
    private final Map<Routine, LongSummaryStatistics> work = new EnumMap<>(Routine.class);

    LongSummaryStatistics of(Routine routine) {
      return work.computeIfAbsent(routine, unused -> new LongSummaryStatistics());
    }

    void start(InstrumentedQueue rig, int id, long delay) {
      of(Routine.START).accept(rig.work(() -> rig.start(id, delay)));
    }

    void stop(InstrumentedQueue rig, int id) {
      of(Routine.STOP).accept(rig.work(() -> rig.queue.stop(id)));
    }

    void tick(InstrumentedQueue rig) {
      long units = rig.work(rig::tick);
      if (rig.fired().isEmpty()) {
        of(Routine.TICK).accept(units);
      }
    }
  }
}
