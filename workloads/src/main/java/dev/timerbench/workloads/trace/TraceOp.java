package dev.timerbench.workloads.trace;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words of the op column. */
enum TraceOp {
  START,
  RESET,
  SCHEDULE,
  ADD,
  STOP,
  CANCEL,
  REMOVE,
  END;

  private static final TraceOp[] ALL = values();

  private final String word = name().toLowerCase(Locale.ROOT);

  static @Nullable TraceOp of(CsvRow row, int column) {
    for (TraceOp op : ALL) {
      if (row.is(column, op.word)) {
        return op;
      }
    }
    return null;
  }

  static String choices() {
    return Arrays.stream(ALL).map(TraceOp::toString).collect(Collectors.joining(", "));
  }

  boolean stops() {
    return this == STOP || this == CANCEL || this == REMOVE;
  }

  @Override
  public String toString() {
    return word;
  }
}
