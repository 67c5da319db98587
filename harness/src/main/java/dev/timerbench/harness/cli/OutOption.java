package dev.timerbench.harness.cli;

import dev.timerbench.harness.record.Folders;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says where a command's results go. */
final class OutOption {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "A new or empty folder; by default a new one under results/.")
  @Nullable
  Path folder;

  Path create(String defaultName) {
    return Folders.create(folder, defaultName);
  }
}
