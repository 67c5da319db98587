package dev.timerbench.workloads.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A recording, read by the format's rules: what is due by a row's time has fired. */
public record RecordedRows(List<String> lines) {
  public record Counts(int fired, int stopped, int pending) {
    Counts plus(Counts other) {
      return new Counts(fired + other.fired, stopped + other.stopped, pending + other.pending);
    }
  }

  private record Started(String instance, long deadline) {}

  public static RecordedRows read(Path file) throws IOException {
    return new RecordedRows(Files.readAllLines(file));
  }

  public List<String> notes() {
    return lines.stream().filter(line -> line.startsWith("#")).toList();
  }

  /** Also checks that the rows are in order, and close with an end. */
  public Map<String, Counts> byInstance() {
    assertThat(lines.get(0)).isEqualTo("time,op,id,delay,facility,micros");
    assertThat(lines.get(lines.size() - 1)).matches("\\d+,end,,,,");
    List<String[]> rows = lines.stream()
        .skip(1)
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(",", -1))
        .toList();
    assertThat(rows.stream().mapToLong(row -> Long.parseLong(row[0])).toArray()).isSorted();
    Map<String, Counts> counts = new TreeMap<>();
    Map<String, Started> started = new HashMap<>();
    for (String[] row : rows) {
      long time = Long.parseLong(row[0]);
      switch (row[1]) {
        case "start" ->
          started.put(row[2], new Started(row[4], time + Math.max(1, Long.parseLong(row[3]))));
        case "stop" -> count(counts, started.remove(row[2]), time, new Counts(0, 1, 0));
        default ->
          started.values().forEach(timer -> count(counts, timer, time, new Counts(0, 0, 1)));
      }
    }
    return counts;
  }

  private static void count(
      Map<String, Counts> counts, Started timer, long time, Counts unlessDue) {
    counts.merge(
        timer.instance, timer.deadline <= time ? new Counts(1, 0, 0) : unlessDue, Counts::plus);
  }
}
