package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that measure a recording in place of generated workloads. */
final class TraceOptions {
  @Option(names = "--trace", paramLabel = "FILE", description = "Measure this recorded trace.")
  @Nullable
  Path file;

  @Option(
      names = "--copies",
      paramLabel = "N",
      description = "Overlay N staggered copies of the trace.")
  int copies = 1;

  Optional<WorkloadSource.Recorded> load() {
    Bounds.check("--copies", copies, 1, Integer.MAX_VALUE);
    if (file == null && copies != 1) {
      throw new InputException("--copies needs --trace");
    }
    return Optional.ofNullable(file).map(path -> WorkloadSource.Recorded.of(path, copies, 1));
  }
}
