package dev.timerbench.harness.experiment.tape.measure;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/**
 * The times of a structure's calls, each taken on its own. Reading the clock keeps calls from
 * overlapping, so these are latencies, and they add up to more than the timed loop.
 */
final class CallTimes {
  /** The readings of one kind of call. */
  final class Total {
    private long nanos;
    private long readings;
    private long operations;

    void add(long elapsed, int count) {
      calls.recordValue(elapsed);
      nanos += elapsed;
      readings++;
      operations += count;
    }
  }

  final Total starts = new Total();
  final Total resets = new Total();
  final Total stops = new Total();
  final Total expiries = new Total();
  final Total idleTicks = new Total();
  final Total wakeupQueries = new Total();
  final Histogram pauses = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
  private final Histogram calls = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
  final Histogram clockReadings = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
  long wakeups;

  /** Forgets the calls so far. */
  void clear() {
    for (Total total : List.of(starts, resets, stops, expiries, idleTicks, wakeupQueries)) {
      total.nanos = 0;
      total.readings = 0;
      total.operations = 0;
    }
    pauses.reset();
    calls.reset();
    clockReadings.reset();
    wakeups = 0;
  }

  long longestPause() {
    return pauses.getMaxValue();
  }

  /** An operation that is too quick for the clock may come out below zero. */
  Map<Cost, Double> costs(long events) {
    double floor = clockFloor();
    Map<Cost, Double> costs = new EnumMap<>(Cost.class);
    Map.of(
            Cost.START_NS, starts,
            Cost.RESET_NS, resets,
            Cost.STOP_NS, stops,
            Cost.EXPIRY_NS, expiries,
            Cost.IDLE_TICK_NS, idleTicks,
            Cost.NEXT_WAKEUP_NS, wakeupQueries)
        .forEach((cost, total) -> {
          // A handful of readings would be mostly noise.
          if (total.operations >= 20) {
            costs.put(cost, (total.nanos - floor * total.readings) / total.operations);
          }
        });
    costs.put(Cost.CLOCK_FLOOR_NS, floor);
    costs.put(Cost.ADVANCE_P99_NS, (double) pauses.getValueAtPercentile(99));
    costs.put(Cost.ADVANCE_P999_NS, (double) pauses.getValueAtPercentile(99.9));
    costs.put(Cost.ADVANCE_MAX_NS, (double) longestPause());
    costs.put(Cost.CALL_P9999_NS, (double) calls.getValueAtPercentile(99.99));
    costs.put(Cost.WAKEUPS_PER_EVENT, (double) wakeups / events);
    return costs;
  }

  /**
   * A clock may tick in steps of 10 ns, so this is a mean; it leaves out readings that were
   * interrupted.
   */
  private double clockFloor() {
    long limit = clockReadings.getValueAtPercentile(99);
    double sum = 0;
    double count = 0;
    for (var reading : clockReadings.recordedValues()) {
      if (reading.getValueIteratedTo() <= limit) {
        sum += (double) reading.getValueIteratedTo() * reading.getCountAtValueIteratedTo();
        count += (double) reading.getCountAtValueIteratedTo();
      }
    }
    return sum / count;
  }
}
