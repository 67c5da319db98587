package dev.timerbench.harness.plan;

import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Family;
import dev.timerbench.structures.Spec;
import dev.timerbench.workloads.generated.Bounds;

/**
 * A structure entered in a run.
 *
 * @param label its name in results: the spec, with {@code #2} and so on if it is entered again
 * @param peer whether it is a third-party library
 */
public record Entrant(String label, String spec, Family family, boolean peer, String summary) {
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
