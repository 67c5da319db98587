package dev.timerbench.workloads.agent.rows;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/**
 * Holds the latest rows back from the file, so that one can still be put at an earlier tick. No
 * cell holds text of the program's, so none needs quoting.
 */
final class RowBuffer {
  private static final long HELD_TICKS = 1000;

  private final RecordingFile file;
  private final long mostChars;
  private final TreeMap<Long, StringBuilder> byTick = new TreeMap<>();
  private long chars;
  private long writtenTick;

  // Most rows are for the same tick as the one before.
  private long lastTick = -1;
  private StringBuilder last = new StringBuilder();

  RowBuffer(RecordingFile file, long mostBytes) {
    this.file = file;
    // A builder may be half empty.
    this.mostChars = mostBytes / 2;
  }

  void start(long tick, long micros, int id, long delay, String facility) {
    StringBuilder rows = rowsAt(tick);
    chars -= rows.length();
    rows.append(tick).append(",start,").append(id).append(',').append(delay);
    chars += rows.append(',')
        .append(facility)
        .append(',')
        .append(micros)
        .append('\n')
        .length();
  }

  /** Returns the tick that the row is at, which is a later one if the file is already past it. */
  long stop(long wantedTick, int id, String facility) {
    long tick = Math.max(wantedTick, writtenTick);
    StringBuilder rows = rowsAt(tick);
    chars -= rows.length();
    chars += rows.append(tick)
        .append(",stop,")
        .append(id)
        .append(",,")
        .append(facility)
        .append(",\n")
        .length();
    return tick;
  }

  private StringBuilder rowsAt(long tick) {
    if (tick != lastTick) {
      last = byTick.computeIfAbsent(tick, absent -> new StringBuilder());
      lastTick = tick;
    }
    return last;
  }

  /** Writes the rows that have been held for long enough, or that there is no room for. */
  void release(long nowTick) throws IOException {
    while (!byTick.isEmpty() && (byTick.firstKey() < nowTick - HELD_TICKS || chars > mostChars)) {
      Map.Entry<Long, StringBuilder> first = byTick.pollFirstEntry();
      file.append(first.getValue(), first.getKey());
      chars -= first.getValue().length();
      writtenTick = first.getKey();
      lastTick = -1;
    }
  }
}
