package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Scheme 7, mostly on the papers' wheels of seconds, minutes, hours and days. */
final class HierarchyCounts {
  private static final String EXAMPLE = "hierarchical-wheel:levels=60x60x24x100";
  private static final long START = Duration.parse("P11DT10H24M30S").toSeconds();
  private static final long DELAY = Duration.parse("PT50M45S").toSeconds();

  private HierarchyCounts() {}

  static Map<Count, Double> count(QueueFactory queues) {
    InstrumentedQueue example = queues.create(EXAMPLE, 1, DELAY);
    runExample(example);
    return Map.of(
        Count.MOST_MIGRATIONS, mostMigrations(queues),
        Count.EXAMPLE_SLOTS, (double) slots(queues.create(EXAMPLE, 1, DELAY)),
        Count.EXAMPLE_RANGE, (double) range(queues.create(EXAMPLE, 1, DELAY)),
        Count.EXAMPLE_MIGRATIONS, (double) example.probe.migrations());
  }

  /** Returns a step of the example's timer, counted from 1; nothing if it has fewer. */
  static Map<Count, Double> exampleStep(QueueFactory queues, int step) {
    List<Map<Count, Double>> steps = runExample(queues.create(EXAMPLE, 1, DELAY));
    return step <= steps.size() ? steps.get(step - 1) : Map.of();
  }

  /** Runs every tick, and notes those on which something happens to the timer. */
  private static List<Map<Count, Double>> runExample(InstrumentedQueue counted) {
    counted.queue.advance(START, id -> {});
    counted.start(0, DELAY);
    List<Map<Count, Double>> steps = new ArrayList<>(List.of(place(counted)));
    while (counted.queue.now() < START + 2 * DELAY) {
      long migrations = counted.probe.migrations();
      counted.tick();
      if (!counted.fired().isEmpty()) {
        steps.add(Map.of(Count.STEP_TIME, (double) counted.queue.now()));
      } else if (counted.probe.migrations() > migrations) {
        steps.add(place(counted));
      }
    }
    return steps;
  }

  private static Map<Count, Double> place(InstrumentedQueue counted) {
    CountingProbe.Place place = counted.probe.lastPlace();
    return Map.of(
        Count.STEP_TIME,
        (double) counted.queue.now(),
        Count.STEP_LEVEL,
        (double) place.level(),
        Count.STEP_SLOT,
        (double) place.slot());
  }

  /** Finds the last slot of each level by starting timers of many delays. */
  private static int slots(InstrumentedQueue counted) {
    Map<Integer, Integer> sizes = new HashMap<>();
    for (long delay = 1;
        accepts(counted, delay) && delay < Integer.MAX_VALUE;
        delay += 1 + delay / 1000) {
      sizes.merge(
          counted.probe.lastPlace().level(), counted.probe.lastPlace().slot() + 1, Math::max);
    }
    return sizes.values().stream().mapToInt(Integer::intValue).sum();
  }

  private static int range(InstrumentedQueue counted) {
    int longest = 0;
    for (int bit = 1 << 30; bit > 0; bit >>= 1) {
      longest += accepts(counted, longest + bit) ? bit : 0;
    }
    return longest;
  }

  private static boolean accepts(InstrumentedQueue counted, long delay) {
    try {
      counted.start(0, delay);
      return true;
    } catch (IllegalArgumentException beyondRange) {
      return false;
    }
  }

  /** Follows lone timers, with delays over the whole range, from start to expiry. */
  private static double mostMigrations(QueueFactory queues) {
    int range = 1 << 24;
    InstrumentedQueue counted = queues.create(Scheme.HIERARCHY.spec(1), 1, range);
    Random random = DelayDistribution.seededRandom();
    long most = 0;
    for (int timer = 0; timer < 50_000; timer++) {
      long before = counted.probe.migrations();
      long delay = 1L + random.nextInt(range);
      counted.start(0, delay);
      counted.queue.advance(counted.queue.now() + delay, id -> {});
      most = Math.max(most, counted.probe.migrations() - before);
    }
    return (double) most;
  }
}
