package dev.timerbench.harness.cli;

import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.config.KnownStructures;
import dev.timerbench.harness.config.Plugin;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that brings users' structures to a command. */
final class PluginOption {
  @Option(
      names = "--plugin",
      paramLabel = "[BUILD=]JAR",
      description =
          "Load the structures in this jar; may be repeated. With old=v1.jar they are named old/NAME.")
  List<String> jars = new ArrayList<>();

  KnownStructures structures() {
    return Catalogs.with(jars.stream().map(Plugin::parse).toList());
  }
}
