package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.HashedClaims.SLOTS;
import static dev.timerbench.harness.experiment.paper.claim.HashedClaims.TIMERS;

import dev.timerbench.harness.experiment.paper.measure.DelayDistribution;
import dev.timerbench.harness.experiment.paper.measure.InstrumentedQueue;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.experiment.paper.measure.SteadyStateCounts;
import java.util.List;
import java.util.Random;

/** Scheme 6 against Scheme 7, with 256 slots each, as the mean delay T grows. */
public final class HashedVersusHierarchical {
  private static final int LEVELS = 4;
  private static final String HIERARCHY = Scheme.HIERARCHY.spec(TIMERS);
  private static final List<Integer> MEAN_DELAYS =
      List.of(32, 128, 256, 384, 512, 1024, 4096, 16_384, 65_536);

  /** Both schemes at one mean delay. */
  public record Bout(int meanDelay, SteadyStateCounts hashed, SteadyStateCounts hierarchy) {
    /** Returns the printed n/M. */
    public double printedHashed() {
      return (double) TIMERS / SLOTS;
    }

    /** Returns the printed bound nm/T. */
    public double printedHierarchy() {
      return (double) TIMERS * LEVELS / meanDelay;
    }

    double ratio() {
      return hierarchy.touchesPerTick() / hashed.touchesPerTick();
    }
  }

  public final List<Bout> bouts;
  private final QueueFactory lab;

  HashedVersusHierarchical(QueueFactory lab) {
    this.lab = lab;
    bouts = MEAN_DELAYS.stream()
        .map(mean -> new Bout(
            mean,
            SteadyStateCounts.of(
                lab, HashedClaims.UNSORTED, TIMERS, DelayDistribution.UNIFORM, mean),
            SteadyStateCounts.of(lab, HIERARCHY, TIMERS, DelayDistribution.UNIFORM, mean)))
        .toList();
  }

  /** Returns the mean delay, interpolated, at which Scheme 7 becomes cheaper; NaN if none. */
  public double crossover() {
    for (int i = 1; i < bouts.size(); i++) {
      Bout below = bouts.get(i - 1);
      Bout above = bouts.get(i);
      if (below.ratio() >= 1 && above.ratio() < 1) {
        double share = (below.ratio() - 1) / (below.ratio() - above.ratio());
        return Math.rint(below.meanDelay + share * (above.meanDelay - below.meanDelay));
      }
    }
    return Double.NaN;
  }

  List<Finding> check() {
    double shareOfBound = bouts.stream()
        .mapToDouble(bout -> bout.hierarchy.touchesPerTick() / bout.printedHierarchy())
        .max()
        .orElseThrow();
    double shortRatio = bouts.stream()
        .filter(bout -> bout.meanDelay <= 256)
        .mapToDouble(Bout::ratio)
        .min()
        .orElseThrow();
    double longRatio = bouts.stream()
        .filter(bout -> bout.meanDelay >= 512)
        .mapToDouble(Bout::ratio)
        .max()
        .orElseThrow();
    // The papers give neither 1.74 nor 400: they come from a separate simulation.
    return List.of(
        Claim.VL22.atMost(
            "Most migrations of one timer", "at most m = 4", LEVELS - 1, mostMigrations()),
        Claim.VL22.atMost("Touches per tick over nm/T, highest", "at most 1", 1, shareOfBound),
        Claim.VL23.derived(
            "Migrations per timer, T = 4096",
            1.74,
            Tolerance.percent(3),
            bouts.get(MEAN_DELAYS.indexOf(4096)).hierarchy.migrationsPerTimer()),
        Claim.VL24.atLeast(
            "Scheme 7 over Scheme 6, lowest for T up to 256", "6 can win", 1, shortRatio),
        Claim.VL24.atMost("Scheme 7 over Scheme 6, highest for T from 512", "7 wins", 1, longRatio),
        Claim.VL24.revised(
            "T at which they cross (mM by the formulas)",
            LEVELS * SLOTS,
            400,
            Tolerance.percent(10),
            crossover()),
        Claim.VL25.notRun("Nichols' wheel without migration: timerbench ships no such structure"));
  }

  /** Follows lone timers, with delays over the whole range, from start to expiry. */
  private double mostMigrations() {
    int range = 1 << 24;
    InstrumentedQueue rig = lab.rig(HIERARCHY, 1, range);
    Random random = QueueFactory.random();
    long most = 0;
    for (int timer = 0; timer < 50_000; timer++) {
      long before = rig.tally.migrations();
      long delay = 1L + random.nextInt(range);
      rig.start(0, delay);
      rig.queue.advance(rig.queue.now() + delay, id -> {});
      most = Math.max(most, rig.tally.migrations() - before);
    }
    return (double) most;
  }
}
