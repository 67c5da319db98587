package dev.timerbench.harness.experiment.paper.claim;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.experiment.paper.measure.SchemeWork;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Everything that is counted, and so comes out the same on every run. */
public record Counts(
    Map<Scheme, SchemeWork> costs, HashedVersusHierarchical rivalry, List<Finding> findings) {
  /** Stands in for the claims that need a clock or a collector. */
  public static final List<Finding> UNCOUNTED = List.of(
      Claim.VL27.notRun("Times: left out by --counts-only"),
      Claim.VL28.notRun("Memory: left out by --counts-only"));

  public static Counts take(QueueFactory lab) {
    Map<Scheme, SchemeWork> costs = new EnumMap<>(Scheme.class);
    Function<Scheme, SchemeWork> of = scheme -> requireNonNull(costs.get(scheme));
    Arrays.stream(Scheme.values())
        .forEach(scheme -> costs.put(scheme, new SchemeWork(lab, scheme)));
    HashedClaims hashed = new HashedClaims(lab);
    HashedVersusHierarchical rivalry = new HashedVersusHierarchical(lab);
    List<Finding> findings = Stream.of(
            ComplexityClaims.unordered(of.apply(Scheme.UNORDERED)),
            ComplexityClaims.sorted(of.apply(Scheme.SORTED)),
            ListClaims.check(lab),
            ComplexityClaims.heap(of.apply(Scheme.HEAP)),
            ComplexityClaims.simpleWheel(lab, of.apply(Scheme.SIMPLE)),
            hashed.scheme5(),
            hashed.scheme6(),
            WorkedExample.check(lab),
            rivalry.check(),
            ResetClaims.counted(lab))
        .flatMap(List::stream)
        .toList();
    return new Counts(costs, rivalry, findings);
  }
}
