package dev.timerbench.harness.experiment.paper.claim;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Study;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Retained memory is a line in the timers n, and for a wheel also in the slots M. */
final class SpaceClaims {
  private SpaceClaims() {}

  static List<Finding> check(PaperResults results) {
    return Stream.concat(
            lines(results, Study.MEMORY_BY_TIMERS, "timer"),
            lines(results, Study.MEMORY_BY_SLOTS, "slot"))
        .toList();
  }

  private static Stream<Finding> lines(PaperResults results, Study study, String unit) {
    return study.schemes().stream().map(scheme -> {
      Map<Integer, Double> bytes = results.series(study, scheme, Count.RETAINED_BYTES);
      long each = Math.round(Growth.line(bytes).getSlope());
      return Claim.VL28.atLeast(
          scheme.title() + ", " + each + " bytes a " + unit,
          "",
          0.98,
          ResetClaims.straightness(bytes));
    });
  }
}
