package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.cells.Study.SLOTS;
import static dev.timerbench.harness.experiment.paper.cells.Study.TIMERS;
import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;
import static dev.timerbench.harness.experiment.paper.claim.Tolerance.percent;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import java.util.List;
import java.util.stream.IntStream;

/** Schemes 5 and 6, on a ring of 256 slots. */
public record HashedClaims(PaperResults results) {
  /** Scheme 6's work per tick, as printed. */
  public static final double N_OVER_M = (double) TIMERS / SLOTS;

  List<Finding> scheme5() {
    return List.of(
        Claim.VL10.printed(
            "Slot for pointer 10 and a delay with low byte 20",
            30,
            EXACT,
            sorted(Count.EXAMPLE_SLOT)),
        Claim.VL11.printed(
            "Bucket length met while filling 128 timers",
            127 / (2.0 * SLOTS),
            percent(3),
            sorted(Count.BUCKET_LENGTH_MET)),
        Claim.VL12.derived(
            "Passed per start, n = 2048, exponential delays",
            8 / 2.0,
            percent(3),
            sorted(Count.PASSED_EXPONENTIAL)),
        Claim.VL12.derived(
            "Passed per start, n = 2048, uniform delays",
            8 * 2 / 3.0,
            percent(3),
            sorted(Count.PASSED_UNIFORM)),
        Claim.VL13.atMost(
            "Unexpired timers that a tick touches, 1024 in one bucket",
            "O(1)",
            1,
            sorted(Count.ONE_BUCKET_WORST_TICK)),
        Claim.VL13.printed(
            "Passed by the last of 1024 starts in one bucket",
            TIMERS - 1,
            EXACT,
            sorted(Count.ONE_BUCKET_LAST_START)),
        Claim.VL14.derived(
            "Passed per start with one slot, against Scheme 2",
            results.count(Scheme.SORTED, Count.PASSED_IN_ONE_LIST),
            EXACT,
            sorted(Count.PASSED_IN_ONE_LIST)));
  }

  List<Finding> scheme6() {
    return List.of(
        Claim.VL15.printed(
            "Visits per tick, no expiry", N_OVER_M, EXACT, unsorted(Count.RANDOM_SLOTS_VISITS)),
        visitsWithExpiry(4096),
        visitsWithExpiry(256),
        visitsWithExpiry(32),
        Claim.VL17.printed(
            "Visits per tick, all in one slot", N_OVER_M, EXACT, unsorted(Count.ONE_SLOT_VISITS)),
        Claim.VL17.derived(
            "Variance of visits, random slots",
            N_OVER_M,
            percent(35),
            unsorted(Count.RANDOM_SLOTS_VARIANCE)),
        Claim.VL17.derived(
            "Variance of visits, all in one slot",
            TIMERS * N_OVER_M - N_OVER_M * N_OVER_M,
            EXACT,
            unsorted(Count.ONE_SLOT_VARIANCE)),
        visitsToOneTimer(4096, Count.VISITS_TO_LONG_TIMER),
        visitsToOneTimer(32, Count.VISITS_TO_SHORT_TIMER),
        Claim.VL19.printed(
            "VAX instructions per tick, every delay 256",
            4 + 15 * N_OVER_M,
            EXACT,
            unsorted(Count.VAX_EQUAL_DELAYS)),
        Claim.VL19.revised(
            "VAX instructions per tick, uniform, T = 32",
            4 + 15 * N_OVER_M,
            4 + 15 * TIMERS / 32.0,
            percent(2),
            unsorted(Count.VAX_SHORT_DELAYS)));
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
        results.touches(Scheme.HASHED, meanDelay));
  }

  private Finding visitsToOneTimer(int delay, Count visits) {
    return Claim.VL18.revised(
        "Visits to one timer of delay " + delay,
        (double) delay / SLOTS,
        turns(delay),
        EXACT,
        unsorted(visits));
  }

  private static double turns(int delay) {
    return Math.ceil((double) delay / SLOTS);
  }

  private double sorted(Count count) {
    return results.count(Scheme.SORTED_BUCKETS, count);
  }

  private double unsorted(Count count) {
    return results.count(Scheme.HASHED, count);
  }
}
