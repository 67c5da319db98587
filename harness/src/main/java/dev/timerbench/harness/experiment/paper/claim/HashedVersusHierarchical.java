package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.cells.Study.SLOTS;
import static dev.timerbench.harness.experiment.paper.cells.Study.TIMERS;
import static dev.timerbench.harness.experiment.paper.claim.Tolerance.percent;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import java.util.List;

/** Scheme 6 against Scheme 7, with 256 slots each, as the mean delay T grows. */
public record HashedVersusHierarchical(PaperResults results) {
  public static final List<Integer> MEAN_DELAYS = Study.TOUCHES.valuesFor(Scheme.HASHED);

  private static final int LEVELS = 4;

  /** Returns the printed bound nm/T. */
  public static double printedHierarchy(int meanDelay) {
    return (double) TIMERS * LEVELS / meanDelay;
  }

  /** Returns the mean delay, interpolated, at which Scheme 7 becomes cheaper; NaN if none. */
  public double crossover() {
    for (int i = 1; i < MEAN_DELAYS.size(); i++) {
      int below = MEAN_DELAYS.get(i - 1);
      int above = MEAN_DELAYS.get(i);
      if (ratio(below) >= 1 && ratio(above) < 1) {
        return Math.rint(
            below + (above - below) * (ratio(below) - 1) / (ratio(below) - ratio(above)));
      }
    }
    return Double.NaN;
  }

  List<Finding> check() {
    double shareOfBound = MEAN_DELAYS.stream()
        .mapToDouble(delay -> results.touches(Scheme.HIERARCHY, delay) / printedHierarchy(delay))
        .max()
        .orElseThrow();
    double shortRatio = MEAN_DELAYS.stream()
        .filter(delay -> delay <= 256)
        .mapToDouble(this::ratio)
        .min()
        .orElseThrow();
    double longRatio = MEAN_DELAYS.stream()
        .filter(delay -> delay >= 512)
        .mapToDouble(this::ratio)
        .max()
        .orElseThrow();
    double migrations = results
        .estimate(new PaperCase(Study.TOUCHES, Scheme.HIERARCHY, 4096), Count.MIGRATIONS_PER_TIMER)
        .mean();
    // The papers give neither 1.74 nor 400: they come from a separate simulation.
    return List.of(
        Claim.VL22.atMost(
            "Most migrations of one timer",
            "at most m = 4",
            LEVELS - 1,
            results.count(Scheme.HIERARCHY, Count.MOST_MIGRATIONS)),
        Claim.VL22.atMost("Touches per tick over nm/T, highest", "at most 1", 1, shareOfBound),
        Claim.VL23.derived("Migrations per timer, T = 4096", 1.74, percent(3), migrations),
        Claim.VL24.atLeast(
            "Scheme 7 over Scheme 6, lowest for T up to 256", "6 can win", 1, shortRatio),
        Claim.VL24.atMost("Scheme 7 over Scheme 6, highest for T from 512", "7 wins", 1, longRatio),
        Claim.VL24.revised(
            "T at which they cross (mM by the formulas)",
            LEVELS * SLOTS,
            400,
            percent(10),
            crossover()),
        Claim.VL25.notRun("Nichols' wheel without migration: timerbench ships no such structure"));
  }

  private double ratio(int meanDelay) {
    return results.touches(Scheme.HIERARCHY, meanDelay) / results.touches(Scheme.HASHED, meanDelay);
  }
}
