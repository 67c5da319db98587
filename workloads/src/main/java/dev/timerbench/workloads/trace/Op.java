package dev.timerbench.workloads.trace;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words of the op column. */
enum Op {
  START,
  RESET,
  SCHEDULE,
  ADD,
  STOP,
  CANCEL,
  REMOVE,
  END;

  private static final Op[] ALL = values();

  private final String word = name().toLowerCase(Locale.ROOT);

  static @Nullable Op of(Cells row, int column) {
    for (Op op : ALL) {
      if (row.is(column, op.word)) {
        return op;
      }
    }
    return null;
  }

  static String choices() {
    return Arrays.stream(ALL).map(Op::toString).collect(Collectors.joining(", "));
  }

  boolean stops() {
    return this == STOP || this == CANCEL || this == REMOVE;
  }

  @Override
  public String toString() {
    return word;
  }
}
