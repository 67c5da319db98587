package dev.timerbench.harness.catalog;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Plugin;
import dev.timerbench.structures.Spec;
import java.io.Serializable;
import java.util.List;

/** What a fork needs to build an entrant: its spec, and the jars of the plug-ins. */
public record StructureRef(String spec, List<Plugin> plugins) implements Serializable {
  public static StructureRef of(Plan plan, String label) {
    return new StructureRef(
        plan.entrant(label).spec(),
        plan.plugins().stream().map(Plugin::unchanged).toList());
  }

  public Spec load() {
    return Catalogs.with(plugins).parse(spec);
  }

  /** As {@link #load}, with classes that no other structure in the JVM shares. */
  public Spec loadCopy() {
    return Catalogs.copy(spec, plugins);
  }
}
