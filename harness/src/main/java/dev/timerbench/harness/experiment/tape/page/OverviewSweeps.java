package dev.timerbench.harness.experiment.tape.page;

import static java.util.stream.Collectors.toMap;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.structures.Family;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The sweeps that sum up a run, all along one axis. Families compete in them, each by its fastest
 * member at a point; in a run without two families, the structures do.
 *
 * @param outsiders the structures that take no part, being in no family
 */
record OverviewSweeps(List<Sweep> sweeps, boolean byFamily, List<String> outsiders) {

  /** Returns nothing if no sweep has two rivals at two points. */
  static Optional<OverviewSweeps> in(Analysis analysis) {
    Map<String, String> familyOf = analysis.entrants().stream()
        .filter(entrant -> entrant.family() != Family.OTHER)
        .collect(
            toMap(Entrant::label, entrant -> entrant.family().name().toLowerCase(Locale.ROOT)));
    boolean byFamily = Set.copyOf(familyOf.values()).size() > 1;
    List<Sweep> all = analysis.run().plan().loads().stream()
        .flatMap(load -> GridSlice.main(analysis, load).stream())
        .flatMap(slice -> slice.sweep().stream())
        .map(sweep -> byFamily ? sweep.grouped(familyOf) : sweep)
        .filter(sweep -> sweep.curves().size() > 1
            && sweep.grid().stream().filter(point -> !point.rows().isEmpty()).count() > 1)
        .toList();
    return all.stream()
        .findFirst()
        .map(first -> new OverviewSweeps(
            all.stream().filter(sweep -> sweep.axis().equals(first.axis())).toList(),
            byFamily,
            analysis.entrants().stream()
                .map(Entrant::label)
                .filter(label -> byFamily && !familyOf.containsKey(label))
                .toList()));
  }

  Axis axis() {
    return sweeps.getFirst().axis();
  }
}
