package dev.timerbench.harness.config;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Family;
import dev.timerbench.structures.Spec;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import java.util.List;

/**
 * A structure that a run measures.
 *
 * @param label its name in results: the spec, with {@code #2} and so on if it is entered again
 * @param peer whether it is a third-party library
 * @param bounded whether there are delays that a workload may have and it refuses
 */
public record Entrant(
    String label, String spec, Family family, boolean peer, String summary, Boolean bounded) {

  /** The plain structure that a report gives each winner's margin over. */
  public static final String BASELINE = "binary-heap";

  public Entrant {
    // A run that lacks the key had these two built-in wheels with a range.
    bounded =
        requireNonNullElse(bounded, spec.matches("simple-wheel|hierarchical-wheel:levels=.*"));
  }

  /** Finds the entrant that a user names, by its label in any letter case. */
  public static Entrant find(List<Entrant> entrants, String label) {
    return entrants.stream()
        .filter(entrant -> entrant.label().equalsIgnoreCase(label.strip()))
        .findFirst()
        .orElseThrow(() -> new InputException("'" + label + "' is not in this run; choose from "
            + entrants.stream().map(Entrant::label).collect(joining(", "))));
  }

  /** Returns the name of its type, without options. */
  public String typeName() {
    return spec.split(":", 2)[0];
  }

  /** Returns its spec with the options that a point sets. */
  public Spec specAt(Point point, Catalog catalog) {
    Spec result = catalog.parse(spec);
    for (Axis axis : point.values().keySet()) {
      if (axis instanceof OptionAxis option && option.structure().equals(typeName())) {
        result = result.with(option.option(), Bounds.plain(point.get(axis)));
      }
    }
    return result;
  }
}
