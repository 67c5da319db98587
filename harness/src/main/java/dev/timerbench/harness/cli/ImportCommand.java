package dev.timerbench.harness.cli;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.kernel.ImportResult;
import dev.timerbench.workloads.kernel.KernelClock;
import dev.timerbench.workloads.kernel.Recording;
import dev.timerbench.workloads.trace.TimerOutcome;
import dev.timerbench.workloads.trace.Trace;
import dev.timerbench.workloads.trace.TraceStatistics;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = {
      "Makes a trace of Linux's timer events, and says what it left out or changed.",
      "It reads the text of ftrace, trace-cmd report, perf script and babeltrace2."
    },
    footerHeading = "%nExample:%n",
    footer = {
      "  sudo trace-cmd record -e timer sleep 10 && trace-cmd report > kernel.txt",
      "  timerbench import kernel.txt --out trace.csv"
    })
final class ImportCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The tracer's text, gzipped if named .gz.")
  Path file;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The trace to write. It must not exist yet.")
  Path target;

  @Option(
      names = "--clock",
      paramLabel = "timer|hrtimer",
      description =
          "The timer wheel or the high-resolution timers. Default: the wheel, if a timer on it starts and ends in the recording.")
  @Nullable
  KernelClock clock;

  @Option(
      names = "--tick-ns",
      paramLabel = "N",
      description = "Nanoseconds in a tick, for hrtimers. Default: 1.")
  @Nullable
  Long tickNanos;

  @Option(
      names = "--keep-pending",
      description =
          "Keep the timers that are pending when the recording ends, and write an end row so that they do not fire.")
  boolean keepPending;

  @Option(names = "--copies", paramLabel = "N", description = "Overlay this many staggered copies.")
  int copies = 1;

  @Override
  public Integer call() {
    if (Files.exists(target)) {
      throw new InputException(target + " already exists; choose another --out");
    }
    if (tickNanos != null && (tickNanos < 1 || clock != KernelClock.HRTIMER)) {
      throw new InputException("--tick-ns takes 1 or more, and goes with --clock hrtimer");
    }
    Recording recording = Recording.read(file);
    KernelClock chosen = clock != null ? clock : recording.defaultClock();
    ImportResult imported =
        recording.toTrace(chosen, requireNonNullElse(tickNanos, 1L), keepPending);
    Trace written = imported.trace().copies(copies);
    written.write(target);

    PrintWriter out = out();
    TraceStatistics statistics = TraceStatistics.of(imported.trace());
    out.printf("Imported the %s events. A tick is %s.%n", chosen, imported.tick());
    InspectCommand.printCount(out, statistics.count(TimerOutcome.FIRED), "fired");
    InspectCommand.printCount(out, statistics.count(TimerOutcome.STOPPED), "cancelled");
    InspectCommand.printCount(out, statistics.count(TimerOutcome.RESET), "re-armed while pending");
    InspectCommand.printCount(out, statistics.peakPending(), "pending at the peak");
    out.println();
    imported
        .notes()
        .forEach((note, count) -> InspectCommand.printCount(out, count, note.toString()));
    recording
        .firstUnreadableLine()
        .ifPresent(line -> out.printf("The first unreadable timer line is line %d.%n", line));
    out.printf(
        "%nWrote %,d rows%s to %s%n",
        written.rows(), copies > 1 ? ", in " + copies + " copies," : "", target);
    return 0;
  }
}
