package dev.timerbench.harness.measure;

import dev.timerbench.harness.play.Firings;
import dev.timerbench.harness.play.Player;
import dev.timerbench.harness.play.Position;
import dev.timerbench.harness.results.Cost;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Tape;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.HdrHistogram.Histogram;

/**
 * Times each call to a structure on its own, over a whole lap in the steady state. Reading the
 * clock keeps calls from overlapping, so these are latencies, and they add up to more than the
 * timed loop.
 */
final class Stopwatch implements TimerQueue {
  // This class is compiled on so many operations beforehand, unless the structure is too slow for
  // that to matter.
  private static final int WARM_UP_BLOCKS = 32;
  private static final int BLOCK_OPS = 4096;
  private static final Duration LONGEST_WARM_UP = Duration.ofMillis(40);

  private static final class Total {
    long nanos;
    long readings;
    long operations;

    void add(long elapsed, int count) {
      nanos += elapsed;
      readings++;
      operations += count;
    }
  }

  private final TimerQueue queue;
  private final Total starts = new Total();
  private final Total resets = new Total();
  private final Total stops = new Total();
  private final Total expiries = new Total();
  private final Total idleTicks = new Total();
  private final Total wakeupQueries = new Total();
  private final Histogram pauses = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
  private final Histogram clockReadings = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
  private final Clock clock;
  private long askedFor = NEVER;
  private long wakeups;

  Stopwatch(TimerQueue queue, Clock clock) {
    this.queue = queue;
    this.clock = clock;
  }

  static Map<Cost, Double> measure(
      TimerQueue queue, Tape tape, Position position, Firings firings, Runnable progress) {
    Stopwatch stopwatch = new Stopwatch(queue, tape.clock());
    Player rehearsal = Player.untimed(new Stopwatch(queue, tape.clock()), position, firings);
    long giveUpAt = System.nanoTime() + LONGEST_WARM_UP.toNanos();
    for (int block = 0; block < WARM_UP_BLOCKS && System.nanoTime() - giveUpAt < 0; block++) {
      rehearsal.playAtLeast(BLOCK_OPS);
    }
    Player player = Player.untimed(stopwatch, position, firings);
    int laps = CellBenchmark.lapsPerCall(tape);
    for (int lap = 0; lap < laps; lap++) {
      player.playFor(tape.lap().ticks());
      progress.run();
    }
    return stopwatch.costs(tape.lap().events() * laps);
  }

  @Override
  public boolean start(int id, long deadline) {
    long began = System.nanoTime();
    boolean wasPending = queue.start(id, deadline);
    long elapsed = System.nanoTime() - began;
    (wasPending ? resets : starts).add(elapsed, 1);
    return wasPending;
  }

  @Override
  public boolean stop(int id) {
    long began = System.nanoTime();
    boolean wasPending = queue.stop(id);
    stops.add(System.nanoTime() - began, 1);
    return wasPending;
  }

  @Override
  public int advance(long now, IntConsumer expired) {
    if (clock == Clock.EVERY_TICK) {
      nextWakeup();
    }
    wakeups += askedFor <= now ? 1 : 0;
    long began = System.nanoTime();
    int fired = queue.advance(now, expired);
    long ended = System.nanoTime();
    clockReadings.recordValue(System.nanoTime() - ended);
    pauses.recordValue(ended - began);
    (fired == 0 ? idleTicks : expiries).add(ended - began, Math.max(1, fired));
    return fired;
  }

  @Override
  public long nextWakeup() {
    long began = System.nanoTime();
    askedFor = queue.nextWakeup();
    wakeupQueries.add(System.nanoTime() - began, 1);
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

  long longestPause() {
    return pauses.getMaxValue();
  }

  private Map<Cost, Double> costs(long events) {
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
            costs.put(cost, Math.max(0, (total.nanos - floor * total.readings) / total.operations));
          }
        });
    costs.put(Cost.CLOCK_FLOOR_NS, floor);
    costs.put(Cost.ADVANCE_P99_NS, (double) pauses.getValueAtPercentile(99));
    costs.put(Cost.ADVANCE_P999_NS, (double) pauses.getValueAtPercentile(99.9));
    costs.put(Cost.ADVANCE_MAX_NS, (double) longestPause());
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
