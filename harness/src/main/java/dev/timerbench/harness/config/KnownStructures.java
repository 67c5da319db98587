package dev.timerbench.harness.config;

import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.StructureType;
import dev.timerbench.workloads.InputException;
import java.util.List;

/**
 * The structures that a user can name.
 *
 * @param catalog ours, the peers and those from plug-ins
 * @param peers the third-party libraries
 */
public record KnownStructures(
    Catalog catalog,
    List<StructureType> peers,
    List<StructureType> fromPlugins,
    List<Plugin> plugins) {
  /** Parses a user's spec. */
  public Spec parse(String spec) {
    try {
      return catalog.parse(spec);
    } catch (IllegalArgumentException e) {
      String message = String.valueOf(e.getMessage());
      throw new InputException(
          message.startsWith("unknown structure")
              ? message + ", or load yours with --plugin"
              : message);
    }
  }
}
