package dev.timerbench.workloads.trace;

import static java.util.stream.Collectors.joining;

import dev.timerbench.workloads.agent.calls.Facility;
import dev.timerbench.workloads.agent.rows.RecordingFormat;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What only the agent writes in a trace. */
final class RecorderMarks {
  private static final Pattern INSTANCE = Pattern.compile(Arrays.stream(Facility.values())
      .map(facility ->
          facility + (facility == Facility.NETTY_WHEEL_TIMER ? "#\\d+@\\d+x\\d+ms" : "#\\d+"))
      .collect(joining("|")));

  private RecorderMarks() {}

  static boolean isInstance(String facilityCell) {
    return INSTANCE.matcher(facilityCell).matches();
  }

  /** Returns the note in a comment. */
  static Optional<String> note(CsvRow comment) {
    return Optional.of(comment)
        .filter(row -> row.text(0).startsWith(RecordingFormat.NOTE))
        .map(row -> IntStream.range(0, row.count())
            .mapToObj(row::text)
            .filter(cell -> !cell.isEmpty())
            .collect(joining(", "))
            .substring(RecordingFormat.NOTE.length())
            .replaceAll("\\p{Cc}", " "));
  }
}
