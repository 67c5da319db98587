package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import dev.timerbench.workloads.trace.TraceFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that measure a recording in place of generated workloads. */
final class TraceOptions {
  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Measure this trace, or a recording that list shows.")
  @Nullable
  Path file;

  @Option(
      names = "--copies",
      paramLabel = "N",
      description = "Overlay N staggered copies of the trace.")
  int copies = 1;

  @Option(
      names = "--facility",
      paramLabel = "NAME",
      description = "Take only this facility or instance of the trace; see inspect.")
  @Nullable
  String facility;

  Optional<Path> file() {
    Bounds.check("--copies", copies, 1, Integer.MAX_VALUE);
    if (file == null && (copies != 1 || facility != null)) {
      throw new InputException((facility != null ? "--facility" : "--copies") + " needs --trace");
    }
    return Optional.ofNullable(file);
  }

  /** Takes what was read from the file, and warns of what that lacks. */
  WorkloadSource.Recorded load(TraceFile read, PrintWriter err) {
    read.notes().forEach(note -> err.println("timerbench: the recorder " + note));
    return WorkloadSource.Recorded.of(file().orElseThrow(), read, facility, copies, 1);
  }
}
