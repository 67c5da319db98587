package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.agent.rows.RecordingFormat;
import java.util.Locale;

/** The sizes up to which a trace can be read and made into a tape within a 1 GB heap. */
enum TraceLimit {
  ROWS(RecordingFormat.MOST_ROWS, "rows"),
  IDS(RecordingFormat.MOST_IDS, "distinct ids"),
  ID_LENGTH(1_000, "bytes in one id"),
  ID_BYTES(200_000_000, "bytes of distinct ids");

  final int max;
  private final String unit;

  TraceLimit(int max, String unit) {
    this.max = max;
    this.unit = unit;
  }

  void check(int needed) {
    if (needed > max) {
      throw new InputException(toString());
    }
  }

  static String withCommas(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  @Override
  public String toString() {
    return "a trace may have at most " + withCommas(max) + " " + unit;
  }
}
