package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;
import static dev.timerbench.harness.experiment.paper.claim.Tolerance.percent;

import dev.timerbench.harness.experiment.paper.measure.CountingProbe;
import dev.timerbench.harness.experiment.paper.measure.DelayDistribution;
import dev.timerbench.harness.experiment.paper.measure.InstrumentedQueue;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.SteadyStateCounts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.StatUtils;

/** Schemes 5 and 6, on a ring of 256 slots. */
final class HashedClaims {
  static final int SLOTS = 256;
  static final int TIMERS = 1024;
  static final String UNSORTED = "hashed-wheel:slots=" + SLOTS;
  private static final String SORTED = UNSORTED + ",sorted=true";
  private static final double N_OVER_M = (double) TIMERS / SLOTS;
  private static final int FAR = 1 << 20;

  private final QueueFactory lab;

  HashedClaims(QueueFactory lab) {
    this.lab = lab;
  }

  List<Finding> scheme5() {
    InstrumentedQueue crowded = lab.rig(SORTED, TIMERS, FAR);
    long lastStart = 0;
    for (int id = 0; id < TIMERS; id++) {
      lastStart = crowded.start(id, (id + 2L) * SLOTS);
    }
    double worstTick = StatUtils.max(passedByTick(crowded));
    return List.of(
        Claim.VL10.printed(
            "Slot for pointer 10 and a delay with low byte 20", 30, EXACT, exampleSlot()),
        Claim.VL11.printed(
            "Bucket length met while filling 128 timers",
            127 / (2.0 * SLOTS),
            percent(3),
            bucketLengthMet(128)),
        Claim.VL12.derived(
            "Passed per start, n = 2048, exponential delays",
            8 / 2.0,
            percent(3),
            passedPerStart(SORTED, 2048, DelayDistribution.EXPONENTIAL)),
        Claim.VL12.derived(
            "Passed per start, n = 2048, uniform delays",
            8 * 2 / 3.0,
            percent(3),
            passedPerStart(SORTED, 2048, DelayDistribution.UNIFORM)),
        Claim.VL13.atMost(
            "Unexpired timers that a tick touches, 1024 in one bucket", "O(1)", 1, worstTick),
        Claim.VL13.printed(
            "Passed by the last of 1024 starts in one bucket", TIMERS - 1, EXACT, (double)
                lastStart),
        Claim.VL14.derived(
            "Passed per start with one slot, against Scheme 2",
            passedPerStart("sorted-list", 200, DelayDistribution.UNIFORM),
            EXACT,
            passedPerStart("hashed-wheel:slots=1,sorted=true", 200, DelayDistribution.UNIFORM)));
  }

  List<Finding> scheme6() {
    double[] spread = visitsWithoutExpiry(SLOTS);
    double[] crowded = visitsWithoutExpiry(1);
    return List.of(
        Claim.VL15.printed("Visits per tick, no expiry", N_OVER_M, EXACT, StatUtils.mean(spread)),
        visitsWithExpiry(4096),
        visitsWithExpiry(256),
        visitsWithExpiry(32),
        Claim.VL17.printed(
            "Visits per tick, all in one slot", N_OVER_M, EXACT, StatUtils.mean(crowded)),
        Claim.VL17.derived(
            "Variance of visits, random slots",
            N_OVER_M,
            percent(35),
            StatUtils.populationVariance(spread)),
        Claim.VL17.derived(
            "Variance of visits, all in one slot",
            TIMERS * N_OVER_M - N_OVER_M * N_OVER_M,
            EXACT,
            StatUtils.populationVariance(crowded)),
        visitsToOneTimer(4096),
        visitsToOneTimer(32),
        Claim.VL19.printed(
            "VAX instructions per tick, every delay 256",
            4 + 15 * N_OVER_M,
            EXACT,
            vaxCost(DelayDistribution.CONSTANT, SLOTS)),
        Claim.VL19.revised(
            "VAX instructions per tick, uniform, T = 32",
            4 + 15 * N_OVER_M,
            4 + 15 * TIMERS / 32.0,
            percent(2),
            vaxCost(DelayDistribution.UNIFORM, 32)));
  }

  private int exampleSlot() {
    InstrumentedQueue rig = lab.rig(UNSORTED, 1, FAR);
    rig.queue.advance(10, id -> {});
    rig.start(0, 3 * SLOTS + 20);
    return rig.tally.lastPlace().slot();
  }

  private double bucketLengthMet(int timers) {
    int fills = 2000;
    Random random = QueueFactory.random();
    long met = 0;
    for (int fill = 0; fill < fills; fill++) {
      InstrumentedQueue rig = lab.rig(SORTED, timers, FAR);
      Map<CountingProbe.Place, Integer> lengths = new HashMap<>();
      for (int id = 0; id < timers; id++) {
        rig.start(id, 1 + random.nextInt(FAR));
        met += lengths.merge(rig.tally.lastPlace(), 1, Integer::sum) - 1;
      }
    }
    return (double) met / fills / timers;
  }

  private double passedPerStart(String spec, int timers, DelayDistribution delays) {
    return SteadyStateCounts.of(lab, spec, timers, delays, 16_384).passedPerStart();
  }

  private double[] visitsWithoutExpiry(int slotsUsed) {
    InstrumentedQueue rig = lab.rig(UNSORTED, TIMERS, 2 * FAR);
    Random random = QueueFactory.random();
    for (int id = 0; id < TIMERS; id++) {
      rig.start(id, FAR + random.nextInt(slotsUsed));
    }
    return passedByTick(rig);
  }

  private static double[] passedByTick(InstrumentedQueue rig) {
    return LongStream.generate(rig::tick).limit(SLOTS).asDoubleStream().toArray();
  }

  private Finding visitsWithExpiry(int meanDelay) {
    double visitsPerTimer = IntStream.range(1, 2 * meanDelay)
        .mapToDouble(HashedClaims::turns)
        .average()
        .orElseThrow();
    return Claim.VL16.revised(
        "Visits per tick, uniform, T = " + meanDelay,
        N_OVER_M,
        TIMERS * visitsPerTimer / meanDelay,
        percent(2),
        SteadyStateCounts.of(lab, UNSORTED, TIMERS, DelayDistribution.UNIFORM, meanDelay)
            .touchesPerTick());
  }

  private Finding visitsToOneTimer(int delay) {
    InstrumentedQueue rig = lab.rig(UNSORTED, 1, delay);
    rig.start(0, delay);
    double visits = 0;
    for (int tick = 0; tick < delay; tick++) {
      visits += (double) (rig.tick() + rig.fired().size());
    }
    return Claim.VL18.revised(
        "Visits to one timer of delay " + delay,
        (double) delay / SLOTS,
        turns(delay),
        EXACT,
        visits);
  }

  private static double turns(int delay) {
    return Math.ceil((double) delay / SLOTS);
  }

  /** The paper's prices: 4 for a tick, 6 for a visit and 9 more for an expiry. */
  private double vaxCost(DelayDistribution delays, int meanDelay) {
    SteadyStateCounts steady = SteadyStateCounts.of(lab, UNSORTED, TIMERS, delays, meanDelay);
    return 4 + 6 * steady.touchesPerTick() + 9 * steady.expiriesPerTick();
  }
}
