package dev.timerbench.harness.threads.fork;

import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Plugin;
import dev.timerbench.structures.Spec;
import java.io.Serializable;
import java.util.List;

/** What a fork needs to build an entrant: its spec, and the jars of the plug-ins. */
public record Structure(String spec, List<Plugin> plugins) implements Serializable {
  public static Structure of(Plan plan, String label) {
    return new Structure(
        plan.entrant(label).spec(),
        plan.plugins().stream().map(Plugin::unchanged).toList());
  }

  public Spec load() {
    return Catalogs.with(plugins).parse(spec);
  }
}
