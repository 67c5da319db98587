package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import java.util.List;

/** How far a start searches Scheme 2's sorted list. */
final class ListClaims {
  private static final Tolerance CLOSE = Tolerance.plusOrMinus(0.01);

  private ListClaims() {}

  static List<Finding> check(PaperResults results) {
    return List.of(
        Claim.VL03.revised(
            "Share passed from the head, exponential delays",
            2 / 3.0,
            0.5,
            CLOSE,
            results.count(Scheme.SORTED, Count.HEAD_EXPONENTIAL)),
        Claim.VL04.revised(
            "Share passed from the head, uniform delays",
            0.5,
            2 / 3.0,
            CLOSE,
            results.count(Scheme.SORTED, Count.HEAD_UNIFORM)),
        Claim.VL04.derived(
            "Share passed from the head, uniform delays, clock stopped",
            0.5,
            CLOSE,
            results.count(Scheme.SORTED, Count.HEAD_UNIFORM_CLOCK_STOPPED)),
        Claim.VL05.revised(
            "Share passed from the rear, exponential delays",
            1 / 3.0,
            0.5,
            CLOSE,
            results.count(Scheme.SORTED, Count.REAR_EXPONENTIAL)),
        Claim.VL05.derived(
            "Share passed from the rear, uniform delays",
            1 / 3.0,
            CLOSE,
            results.count(Scheme.SORTED, Count.REAR_UNIFORM)),
        Claim.VL06.derived(
            "Share passed from the head, equal delays",
            1,
            EXACT,
            results.count(Scheme.SORTED, Count.HEAD_EQUAL)),
        Claim.VL06.printed(
            "Share passed from the rear, equal delays",
            0,
            EXACT,
            results.count(Scheme.SORTED, Count.REAR_EQUAL)));
  }
}
