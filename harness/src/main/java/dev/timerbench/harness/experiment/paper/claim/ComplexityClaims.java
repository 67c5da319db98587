package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The rows of the complexity tables that are claims. */
final class ComplexityClaims {
  private ComplexityClaims() {}

  static List<Finding> unordered(PaperResults results) {
    double share =
        results.series(Study.WORK, Scheme.UNORDERED, Routine.TICK.meanWork()).entrySet().stream()
            .mapToDouble(count -> count.getValue() / count.getKey())
            .average()
            .orElseThrow();
    return List.of(
        worst(Claim.VL01, Scheme.UNORDERED, results, Routine.START, Growth.CONSTANT),
        worst(Claim.VL01, Scheme.UNORDERED, results, Routine.STOP, Growth.CONSTANT),
        Claim.VL01.printed("Scheme 1, share of the timers that a tick touches", 1, EXACT, share));
  }

  static List<Finding> sorted(PaperResults results) {
    return Arrays.stream(Routine.values())
        .map(routine -> Claim.VL02.printed(
            "Scheme 2, log-log slope of mean " + name(routine),
            routine == Routine.START ? 1 : 0,
            Tolerance.plusOrMinus(0.05),
            Growth.logLogSlope(results.series(Study.WORK, Scheme.SORTED, routine.meanWork()))))
        .toList();
  }

  static List<Finding> heap(PaperResults results) {
    return List.of(
        worst(Claim.VL07, Scheme.HEAP, results, Routine.START, Growth.LOGARITHMIC),
        worst(Claim.VL07, Scheme.HEAP, results, Routine.STOP, Growth.LOGARITHMIC),
        worst(Claim.VL07, Scheme.HEAP, results, Routine.TICK, Growth.CONSTANT),
        Claim.VL08.notRun("Unbalanced tree: timerbench ships no such structure"));
  }

  static List<Finding> simpleWheel(PaperResults results) {
    return List.of(
        worst(Claim.VL09, Scheme.SIMPLE, results, Routine.START, Growth.CONSTANT),
        worst(Claim.VL09, Scheme.SIMPLE, results, Routine.STOP, Growth.CONSTANT),
        Claim.VL09.printed(
            "Scheme 4, unexpired timers that ticks touch",
            0,
            EXACT,
            results.count(Scheme.SIMPLE, Count.UNEXPIRED_TOUCHED)));
  }

  private static Finding worst(
      Claim claim, Scheme scheme, PaperResults results, Routine routine, Growth bound) {
    return claim.grows(
        scheme.title() + ", worst " + name(routine),
        scheme.printed(routine),
        bound,
        Growth.fit(results.series(Study.WORK, scheme, routine.worstWork())));
  }

  private static String name(Routine routine) {
    return routine.name().toLowerCase(Locale.ROOT);
  }
}
