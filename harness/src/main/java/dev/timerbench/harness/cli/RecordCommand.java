package dev.timerbench.harness.cli;

import dev.timerbench.harness.advice.TickLength;
import dev.timerbench.harness.recording.Attachment;
import dev.timerbench.harness.recording.Launch;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.agent.AgentOptions;
import dev.timerbench.workloads.generated.Bounds;
import dev.timerbench.workloads.trace.NoTimersException;
import dev.timerbench.workloads.trace.TraceFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "record",
    description = "Writes a trace of an unchanged Java program's timers, at 1 ms a tick.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  timerbench record --pid 4242 --for 30s",
      "  timerbench record --out trace.csv -- java -jar app.jar"
    })
final class RecordCommand extends Subcommand {
  private static final String USUAL_DURATION = "30s";
  private static final int LONGEST_MS = 7 * 86_400_000;

  @Option(names = "--pid", paramLabel = "N", description = "Attach to this running JVM; see jps.")
  @Nullable
  Long pid;

  @Option(
      names = "--for",
      paramLabel = "TIME",
      description = "Record for this long; by default " + USUAL_DURATION
          + " with --pid, and otherwise until the program exits.")
  @Nullable
  String duration;

  @Option(names = "--out", paramLabel = "FILE", description = "A new file; by default trace.csv.")
  Path file = Path.of("trace.csv");

  @Parameters(
      paramLabel = "COMMAND",
      description = "After --, the program to run. Its exit status is this command's.")
  List<String> command = new ArrayList<>();

  @Override
  public Integer call() {
    if ((pid == null) == command.isEmpty()) {
      throw new InputException(
          "give either --pid N, or -- and a command such as java -jar app.jar");
    }
    AgentOptions options = options(duration == null && pid != null ? USUAL_DURATION : duration);
    checkCanCreate();
    // Ctrl-C ends the recording, and must then wait for the summary.
    CompletableFuture<Boolean> summarized = new CompletableFuture<>();
    Runtime.getRuntime().addShutdownHook(new Thread(summarized::join));
    try {
      int status = 0;
      if (pid != null) {
        Attachment.record(
            pid,
            options,
            () -> err().println("Recording process " + pid + "; Ctrl-C ends it early."));
      } else {
        status = Launch.run(command, options);
      }
      summarize(status);
      return status;
    } finally {
      summarized.complete(true);
    }
  }

  private AgentOptions options(@Nullable String time) {
    double ms = time == null ? 1 : Math.ceil(TickLength.nanos("--for", time) / 1e6);
    Bounds.check("--for, in milliseconds,", ms, 1, LONGEST_MS);
    try {
      return new AgentOptions(
          file.toAbsolutePath(), time == null ? AgentOptions.UNTIL_EXIT : (long) ms);
    } catch (IllegalArgumentException e) {
      throw new InputException(file + ": " + e.getMessage());
    }
  }

  /** The agent would only say so once the program is running, and on the program's own output. */
  private void checkCanCreate() {
    try {
      Files.delete(Files.createFile(file));
    } catch (FileAlreadyExistsException _) {
      throw new InputException(
          file + " exists already; remove it, or name another file with --out");
    } catch (IOException e) {
      throw InputException.cannot("write", file, e);
    }
  }

  /** The exit status stays the program's, whatever became of the trace. */
  private void summarize(int status) {
    if (!Files.exists(file)) {
      err()
          .println(
              "timerbench: the command has ended, and no JVM with the agent in it has begun to write "
                  + file);
      return;
    }
    try {
      TraceFile read = TraceFile.read(file);
      read.notes().forEach(note -> err().println("timerbench: the recorder " + note));
      err()
          .printf(
              "Wrote %,d rows over %s to %s. Next, on an idle machine: advise --trace %3$s%n",
              read.trace().rows(), Numbers.nanos(1e6 * (double) read.duration()), file);
    } catch (InputException e) {
      err().println("timerbench: " + e.getMessage());
      // Its name is then free for the corrected command.
      if (e instanceof NoTimersException && status != 0) {
        FileUtils.deleteQuietly(file.toFile());
      }
    } catch (OutOfMemoryError _) {
      err().println("Wrote " + file + "; to read it, raise the heap, as with JAVA_OPTS=-Xmx1g");
    }
  }
}
