package dev.timerbench.harness.experiment.paper.claim;

import dev.timerbench.harness.experiment.paper.cells.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Judges every claim that a run has the figures for. */
public final class Findings {
  private Findings() {}

  /** If the run lacks the times or the memory, those claims are not run, for the reason given. */
  public static List<Finding> of(PaperResults results, String whyMissing) {
    List<Finding> findings = new ArrayList<>(counted(results));
    findings.addAll(
        results.has(Study.RESET_TIMES::equals)
            ? ResetClaims.timed(results)
            : List.of(Claim.VL27.notRun("Times: " + whyMissing)));
    findings.addAll(
        results.has(study -> !study.isCounted() && !study.isTimed())
            ? SpaceClaims.check(results)
            : List.of(Claim.VL28.notRun("Memory: " + whyMissing)));
    return findings;
  }

  /**
   * Returns those that come out the same on every machine; none unless the run has all the counts.
   */
  public static List<Finding> counted(PaperResults results) {
    if (!results.has(Study::isCounted)) {
      return List.of();
    }
    HashedClaims hashed = new HashedClaims(results);
    return Stream.of(
            ComplexityClaims.unordered(results),
            ComplexityClaims.sorted(results),
            ListClaims.check(results),
            ComplexityClaims.heap(results),
            ComplexityClaims.simpleWheel(results),
            hashed.scheme5(),
            hashed.scheme6(),
            WorkedExample.check(results),
            new HashedVersusHierarchical(results).check(),
            ResetClaims.counted(results))
        .flatMap(List::stream)
        .toList();
  }
}
