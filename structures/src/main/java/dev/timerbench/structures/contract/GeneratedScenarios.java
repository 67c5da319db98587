package dev.timerbench.structures.contract;

import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.contract.Step.Advance;
import dev.timerbench.structures.contract.Step.InCallback;
import dev.timerbench.structures.contract.Step.Sleep;
import dev.timerbench.structures.contract.Step.Start;
import dev.timerbench.structures.contract.Step.Stop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Scenarios that test every wheel's level boundaries, and seeded random ones. They start at times
 * just before an overflow or a wheel's wrap.
 */
final class GeneratedScenarios {
  private static final long[] ORIGINS = {
    0, 1, 63, 255, 1023, (1L << 31) - 5, (1L << 32) - 5, (1L << 62) - 5
  };

  /** Whole turns of binary wheels, Linux's thresholds, and minutes, hours and days. */
  private static final long[] BOUNDARIES = Stream.of(
          LongStream.rangeClosed(1, 56).map(bits -> 1L << bits),
          LongStream.rangeClosed(0, 8).map(level -> 63L << (3 * level)),
          LongStream.of(60, 3600, 86_400, 8_640_000, 3 * 1024, 3 * 8192))
      .flatMapToLong(boundaries -> boundaries)
      .toArray();

  private static final int STEPS = 600;

  // Enough timers that a structure which adapts to their number changes its form, and changes back.
  private static final int PEAK = 1400;
  private static final int FEW = 8;
  private static final int STEPS_PER_CALLBACK = 20;

  private final SplittableRandom random;
  private final long range;
  private final boolean hostile;
  private int ids;
  private final int longestBits;
  private long now;
  private long lastDeadline;

  private GeneratedScenarios(long seed, long range, boolean hostile) {
    this.random = new SplittableRandom(seed);
    this.range = range;
    this.hostile = hostile;
    this.ids = 2 << random.nextInt(8);
    this.longestBits = new int[] {3, 7, 11, 16, 24, 34, 48}[random.nextInt(7)];
    this.now = ORIGINS[random.nextInt(ORIGINS.length)];
  }

  /** Returns timers around every boundary, from every origin: once stepped and once jumped. */
  static Stream<Scenario> boundaries(long range) {
    long[] delays = LongStream.concat(
            Arrays.stream(BOUNDARIES), LongStream.of(Math.min(range, 1L << 57)))
        .flatMap(boundary -> LongStream.of(boundary - 1, boundary, boundary + 1))
        .filter(delay -> delay <= range)
        .sorted()
        .distinct()
        .toArray();
    return Arrays.stream(ORIGINS).boxed().flatMap(origin -> {
      List<Step> stepped = new ArrayList<>(List.of(new Advance(origin)));
      for (int id = 0; id < delays.length; id++) {
        stepped.add(new Start(id, origin + delays[id]));
      }
      List<Step> jumped = new ArrayList<>(stepped);
      for (int id = 0; id < delays.length; id += 5) {
        jumped.add(new Advance(origin + delays[id]));
      }
      return Stream.of(
          new Scenario("level boundaries from tick " + origin + ", stepped", stepped),
          new Scenario("level boundaries from tick " + origin + ", jumped", jumped));
    });
  }

  /** Returns a random scenario; a hostile one has active callbacks and deadlines out of range. */
  static Scenario random(long seed, long range, boolean hostile) {
    GeneratedScenarios source = new GeneratedScenarios(seed, range, hostile);
    List<Step> steps = new ArrayList<>(List.of(new Advance(source.now)));
    source.addRandom(steps, source.ids, STEPS - 1);
    return new Scenario(
        "random operations" + (hostile ? " and callbacks" : "") + ", seed " + seed, steps);
  }

  /**
   * Returns a scenario in which the timers twice rise to a peak and fall to a few. A hostile one
   * starts and stops them in callbacks.
   */
  static Scenario peaks(long seed, long range, boolean hostile) {
    GeneratedScenarios source = new GeneratedScenarios(seed, range, hostile);
    List<Step> steps = new ArrayList<>(List.of(new Advance(source.now)));
    for (int peak = 0; peak < 2; peak++) {
      source.addForEachId(
          steps, id -> new Start(id, source.now + Math.min(range, PEAK + source.span())));
      source.addRandom(steps, PEAK, STEPS / 10);
      source.addForEachId(steps, Stop::new);
      source.addRandom(steps, FEW, 2 * STEPS);
    }
    return new Scenario(
        "peaks of " + PEAK + " timers" + (hostile ? " in callbacks" : "") + ", seed " + seed,
        steps);
  }

  private void addRandom(List<Step> steps, int amongIds, int count) {
    ids = amongIds;
    Stream.generate(this::step).limit(count).forEach(steps::add);
  }

  private void addForEachId(List<Step> steps, IntFunction<Step> call) {
    for (int first = FEW; first < PEAK; first += STEPS_PER_CALLBACK) {
      List<Step> calls =
          IntStream.range(first, first + STEPS_PER_CALLBACK).mapToObj(call).toList();
      steps.addAll(hostile ? List.of(new Start(0, now + 1), new InCallback(calls, false)) : calls);
      steps.add(new Advance(++now));
    }
  }

  private Step step() {
    int choice = random.nextInt(100);
    if (choice < 65) {
      return startOrStop();
    }
    if (choice < 75 && hostile) {
      return new InCallback(
          Stream.generate(this::startOrStop).limit(random.nextInt(5)).toList(),
          random.nextInt(4) == 0);
    }
    now += choice < 85 ? random.nextInt(3) : span() >> random.nextInt(4);
    return random.nextInt(3) == 0 ? new Sleep(now) : new Advance(now);
  }

  private Step startOrStop() {
    int id = random.nextInt(ids);
    int choice = random.nextInt(100);
    if (choice < 25) {
      return new Stop(id);
    }
    if (choice < 27) {
      return new Start(id, TimerQueue.NEVER);
    }
    if (choice < 30) {
      return new Start(id, now - random.nextInt(100));
    }
    if (choice >= 45) {
      lastDeadline = now + (hostile && choice < 50 ? span() : Math.min(range, span()));
    }
    return new Start(id, lastDeadline);
  }

  private long span() {
    long boundary = BOUNDARIES[random.nextInt(BOUNDARIES.length)];
    return boundary >> longestBits == 0 && random.nextBoolean()
        ? boundary + random.nextInt(-1, 2)
        : random.nextLong(2L << random.nextInt(longestBits));
  }
}
