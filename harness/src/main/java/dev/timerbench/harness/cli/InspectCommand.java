package dev.timerbench.harness.cli;

import dev.timerbench.workloads.trace.TimerOutcome;
import dev.timerbench.workloads.trace.Trace;
import dev.timerbench.workloads.trace.TraceFile;
import dev.timerbench.workloads.trace.TraceStatistics;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    description =
        "Shows a trace's counts, its pending timers over time, its delays and the share that fire.",
    footerHeading = "%nExample:%n",
    footer = "  timerbench inspect trace.csv --copies 100")
final class InspectCommand extends Subcommand {
  private static final int MOST_PERIODS = 20;
  private static final int BAR_WIDTH = 30;

  @Parameters(
      paramLabel = "FILE",
      description =
          "A trace, with the columns time,op,id and delay or deadline, or a recording that list shows.")
  Path file;

  @Option(names = "--copies", paramLabel = "N", description = "Overlay this many staggered copies.")
  int copies = 1;

  @Option(
      names = "--facility",
      paramLabel = "NAME",
      description = "Show only this facility or instance.")
  @Nullable
  String facility;

  @Override
  public Integer call() {
    TraceFile read = TraceFile.read(file);
    Trace trace = read.traceOf(facility).copies(copies);
    TraceStatistics statistics = TraceStatistics.of(trace);
    PrintWriter out = out();
    out.printf(
        "%,d rows on %,d ids, over %,d ticks from time %d%n",
        trace.rows(), trace.ids(), trace.span(), trace.firstTime());
    printReading(out, read);
    printFates(out, statistics, trace.hasEnd());
    if (!read.facilities().all().isEmpty()) {
      out.println();
      FacilityTable.of(read, facility, copies).print(out);
    }
    printPending(out, statistics, roundPeriod(trace.span()));
    printDelays(out, statistics);
    return 0;
  }

  static void printCount(PrintWriter out, long count, String what) {
    out.printf("%,12d  %s%n", count, what);
  }

  private static void printReading(PrintWriter out, TraceFile read) {
    read.notes().forEach(note -> out.println("The recorder " + note + "."));
    if (read.movedRows() > 0) {
      printCount(
          out,
          read.movedRows(),
          String.format(
              "rows moved into order of time, by at most %,d ticks", read.furthestMove()));
    }
    if (read.hashRows() > 0) {
      printCount(
          out,
          read.hashRows(),
          "rows begin with # and are read as data; a comment has a space after the #");
    }
  }

  private static void printFates(PrintWriter out, TraceStatistics statistics, boolean hasEnd) {
    printCount(out, statistics.armed(), "starts and resets, of which");
    for (TimerOutcome fate : TimerOutcome.values()) {
      String words = switch (fate) {
        case FIRED -> "fire";
        case STOPPED -> "are stopped";
        case RESET -> "are reset while pending";
        case LEFT_PENDING -> hasEnd ? "are pending at the end" : "stay pending for ever";
      };
      printCount(
          out,
          statistics.count(fate),
          "  " + words + " (" + share(statistics.count(fate), statistics.armed()) + ")");
    }
    printCount(out, statistics.idleStops(), "stops find nothing pending");
    printCount(out, statistics.peakPending(), "pending at the peak");
  }

  private static void printPending(PrintWriter out, TraceStatistics statistics, long period) {
    int[] peaks = statistics.peaks(period);
    int highest = Arrays.stream(peaks).max().orElseThrow();
    out.printf("%n%22s %12s%n", "Ticks from first row", "Most pending");
    for (int index = 0; index < peaks.length; index++) {
      out.printf("%,22d %,12d%s%n", index * period, peaks[index], bar(peaks[index], highest));
    }
  }

  private static void printDelays(PrintWriter out, TraceStatistics statistics) {
    out.printf("%n%22s %12s %7s%n", "Delay in ticks", "Armed", "Fire");
    for (int decade = 0; decade <= TraceStatistics.NEVER_DECADE; decade++) {
      int armed = statistics.armed(decade);
      if (armed > 0) {
        out.printf(
            "%22s %,12d %7s%s%n",
            delays(decade),
            armed,
            share(statistics.count(TimerOutcome.FIRED, decade), armed),
            bar(armed, statistics.armed()));
      }
    }
  }

  private static String delays(int decade) {
    if (decade == TraceStatistics.NEVER_DECADE) {
      return "never";
    }
    long from = Math.round(Math.pow(10, decade));
    return decade < 6
        ? String.format("%,d to %,d", from, 10 * from - 1)
        : "10^" + decade + " up to 10^" + (decade + 1);
  }

  /** Returns the shortest of 1, 2, 5, 10, 20 and so on that covers a span in few enough periods. */
  private static long roundPeriod(long span) {
    return LongStream.iterate(1, power -> 10 * power)
        .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
        .filter(period -> span / period < MOST_PERIODS)
        .findFirst()
        .orElseThrow();
  }

  private static String share(int part, int whole) {
    return String.format("%.1f%%", 100.0 * part / Math.max(1, whole));
  }

  private static String bar(int value, int full) {
    return value == 0 ? "" : "  " + "#".repeat((int) Math.ceil((double) BAR_WIDTH * value / full));
  }
}
