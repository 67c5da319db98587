package dev.timerbench.harness.experiment.paper.measure;

import static dev.timerbench.harness.experiment.paper.cells.Study.SLOTS;
import static dev.timerbench.harness.experiment.paper.cells.Study.TIMERS;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.StatUtils;

/** Schemes 5 and 6, on a ring of 256 slots. */
record HashedCounts(QueueFactory queues) {
  static final String UNSORTED = "hashed-wheel:slots=" + SLOTS;
  private static final String SORTED = UNSORTED + ",sorted=true";
  private static final int FAR = 1 << 20;

  Map<Count, Double> scheme5() {
    InstrumentedQueue crowded = queues.create(SORTED, TIMERS, FAR);
    long lastStart = 0;
    for (int id = 0; id < TIMERS; id++) {
      lastStart = crowded.start(id, (id + 2L) * SLOTS);
    }
    return Map.of(
        Count.EXAMPLE_SLOT, (double) exampleSlot(),
        Count.BUCKET_LENGTH_MET, bucketLengthMet(128),
        Count.PASSED_EXPONENTIAL, passedPerStart(SORTED, 2048, DelayDistribution.EXPONENTIAL),
        Count.PASSED_UNIFORM, passedPerStart(SORTED, 2048, DelayDistribution.UNIFORM),
        Count.ONE_BUCKET_WORST_TICK, StatUtils.max(passedByTick(crowded)),
        Count.ONE_BUCKET_LAST_START, (double) lastStart,
        Count.PASSED_IN_ONE_LIST,
            passedPerStart(
                "hashed-wheel:slots=1,sorted=true", ListCounts.TIMERS, DelayDistribution.UNIFORM));
  }

  Map<Count, Double> scheme6() {
    double[] spread = visitsWithoutExpiry(SLOTS);
    double[] crowded = visitsWithoutExpiry(1);
    return Map.of(
        Count.RANDOM_SLOTS_VISITS, StatUtils.mean(spread),
        Count.RANDOM_SLOTS_VARIANCE, StatUtils.populationVariance(spread),
        Count.ONE_SLOT_VISITS, StatUtils.mean(crowded),
        Count.ONE_SLOT_VARIANCE, StatUtils.populationVariance(crowded),
        Count.VISITS_TO_LONG_TIMER, visitsToOneTimer(4096),
        Count.VISITS_TO_SHORT_TIMER, visitsToOneTimer(32),
        Count.VAX_EQUAL_DELAYS, vaxCost(DelayDistribution.CONSTANT, SLOTS),
        Count.VAX_SHORT_DELAYS, vaxCost(DelayDistribution.UNIFORM, 32),
        Count.PASSED_PER_RESET, ResetWorkload.passedPerOtherTimer(queues, Scheme.HASHED));
  }

  double passedPerStart(String spec, int timers, DelayDistribution delays) {
    return SteadyStateCounts.of(queues, spec, timers, delays, 16_384).passedPerStart();
  }

  private int exampleSlot() {
    InstrumentedQueue counted = queues.create(UNSORTED, 1, FAR);
    counted.queue.advance(10, id -> {});
    counted.start(0, 3 * SLOTS + 20);
    return counted.probe.lastPlace().slot();
  }

  private double bucketLengthMet(int timers) {
    int fills = 2000;
    Random random = DelayDistribution.seededRandom();
    long met = 0;
    for (int fill = 0; fill < fills; fill++) {
      InstrumentedQueue counted = queues.create(SORTED, timers, FAR);
      Map<CountingProbe.Place, Integer> lengths = new HashMap<>();
      for (int id = 0; id < timers; id++) {
        counted.start(id, 1 + random.nextInt(FAR));
        met += lengths.merge(counted.probe.lastPlace(), 1, Integer::sum) - 1;
      }
    }
    return (double) met / fills / timers;
  }

  private double[] visitsWithoutExpiry(int slotsUsed) {
    InstrumentedQueue counted = queues.create(UNSORTED, TIMERS, 2 * FAR);
    Random random = DelayDistribution.seededRandom();
    for (int id = 0; id < TIMERS; id++) {
      counted.start(id, FAR + random.nextInt(slotsUsed));
    }
    return passedByTick(counted);
  }

  private static double[] passedByTick(InstrumentedQueue counted) {
    return LongStream.generate(counted::tick).limit(SLOTS).asDoubleStream().toArray();
  }

  /** The paper's prices: 4 for a tick, 6 for a visit and 9 more for an expiry. */
  private double vaxCost(DelayDistribution delays, int meanDelay) {
    SteadyStateCounts steady = SteadyStateCounts.of(queues, UNSORTED, TIMERS, delays, meanDelay);
    return 4 + 6 * steady.touchesPerTick() + 9 * steady.expiriesPerTick();
  }

  private double visitsToOneTimer(int delay) {
    InstrumentedQueue counted = queues.create(UNSORTED, 1, delay);
    counted.start(0, delay);
    double visits = 0;
    for (int tick = 0; tick < delay; tick++) {
      visits += (double) (counted.tick() + counted.fired().size());
    }
    return visits;
  }
}
