package dev.timerbench.workloads.kernel;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which tracers say that they lost events. */
final class LostEvents {
  /** These may be anywhere on a line, since standard error can break into standard output. */
  private static final List<String> MARKS = List.of(
      // ftrace, trace-cmd and perf
      "LOST ",
      " buffer started ####",
      "EVENTS DROPPED",
      "PERF_RECORD_LOST",
      " events and lost ",
      " samples and lost ",
      // babeltrace and LTTng
      "Tracer discarded",
      "Tracer may have discarded",
      "Tracer lost",
      " events were discarded",
      " packets were lost");

  /** ftrace's header, plain or in the latency format, which is there with or without a loss. */
  private static final Pattern KEPT_OF_WRITTEN =
      Pattern.compile("# (?:entries-in-buffer/entries-written: |latency: \\d+ us, #)(\\d+)/(\\d+)");

  /** A buffer's statistics, as ftrace and trace-cmd print them. */
  private static final Pattern LOSS_COUNT =
      Pattern.compile("[# ]*(?:overrun|commit overrun|dropped events): +[1-9]");

  private LostEvents() {}

  static boolean areReportedOn(String line) {
    Matcher header = KEPT_OF_WRITTEN.matcher(line);
    return header.lookingAt()
        ? !header.group(1).equals(header.group(2))
        : MARKS.stream().anyMatch(line::contains) || LOSS_COUNT.matcher(line).lookingAt();
  }
}
