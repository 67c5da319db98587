package dev.timerbench.harness.tables.claim;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.tables.count.Costs;
import dev.timerbench.harness.tables.count.Lab;
import dev.timerbench.harness.tables.count.Scheme;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Everything that is counted, and so comes out the same on every run. */
public record Counts(Map<Scheme, Costs> costs, Rivalry rivalry, List<Finding> findings) {
  /** Stands in for the claims that need a clock or a collector. */
  public static final List<Finding> UNCOUNTED = List.of(
      Claim.VL27.notRun("Times: left out by --counts-only"),
      Claim.VL28.notRun("Memory: left out by --counts-only"));

  public static Counts take(Lab lab) {
    Map<Scheme, Costs> costs = new EnumMap<>(Scheme.class);
    Function<Scheme, Costs> of = scheme -> requireNonNull(costs.get(scheme));
    Arrays.stream(Scheme.values()).forEach(scheme -> costs.put(scheme, new Costs(lab, scheme)));
    HashedClaims hashed = new HashedClaims(lab);
    Rivalry rivalry = new Rivalry(lab);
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
