package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.measure.DelayDistribution;
import dev.timerbench.harness.experiment.paper.measure.Growth;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.Routine;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.experiment.paper.measure.SchemeWork;
import dev.timerbench.harness.experiment.paper.measure.SteadyStateCounts;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The rows of the complexity tables that are claims. */
final class ComplexityClaims {
  private ComplexityClaims() {}

  static List<Finding> unordered(SchemeWork costs) {
    double share = costs.mean(Routine.TICK).entrySet().stream()
        .mapToDouble(count -> count.getValue() / count.getKey())
        .average()
        .orElseThrow();
    return List.of(
        worst(Claim.VL01, Scheme.UNORDERED, costs, Routine.START, Growth.CONSTANT),
        worst(Claim.VL01, Scheme.UNORDERED, costs, Routine.STOP, Growth.CONSTANT),
        Claim.VL01.printed("Scheme 1, share of the timers that a tick touches", 1, EXACT, share));
  }

  static List<Finding> sorted(SchemeWork costs) {
    return Arrays.stream(Routine.values())
        .map(routine -> Claim.VL02.printed(
            "Scheme 2, log-log slope of mean " + name(routine),
            routine == Routine.START ? 1 : 0,
            Tolerance.plusOrMinus(0.05),
            Growth.logLogSlope(costs.mean(routine))))
        .toList();
  }

  static List<Finding> heap(SchemeWork costs) {
    return List.of(
        worst(Claim.VL07, Scheme.HEAP, costs, Routine.START, Growth.LOGARITHMIC),
        worst(Claim.VL07, Scheme.HEAP, costs, Routine.STOP, Growth.LOGARITHMIC),
        worst(Claim.VL07, Scheme.HEAP, costs, Routine.TICK, Growth.CONSTANT),
        Claim.VL08.notRun("Unbalanced tree: timerbench ships no such structure"));
  }

  static List<Finding> simpleWheel(QueueFactory lab, SchemeWork costs) {
    SteadyStateCounts steady =
        SteadyStateCounts.of(lab, Scheme.SIMPLE.structure, 1024, DelayDistribution.UNIFORM, 4096);
    return List.of(
        worst(Claim.VL09, Scheme.SIMPLE, costs, Routine.START, Growth.CONSTANT),
        worst(Claim.VL09, Scheme.SIMPLE, costs, Routine.STOP, Growth.CONSTANT),
        Claim.VL09.printed("Scheme 4, unexpired timers that ticks touch", 0, EXACT, (double)
            steady.passedByTicks()));
  }

  private static Finding worst(
      Claim claim, Scheme scheme, SchemeWork costs, Routine routine, Growth bound) {
    return claim.grows(
        scheme.title() + ", worst " + name(routine),
        scheme.printed(routine),
        bound,
        Growth.fit(costs.worst(routine)));
  }

  private static String name(Routine routine) {
    return routine.name().toLowerCase(Locale.ROOT);
  }
}
