package dev.timerbench.harness.cli;

import dev.timerbench.harness.plan.Catalogs;
import dev.timerbench.structures.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that brings users' structures to a command. */
final class PluginOption {
  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description = "Load the structures in this jar; may be repeated.")
  List<Path> jars = new ArrayList<>();

  Catalog catalog() {
    return Catalogs.with(jars);
  }
}
