package dev.timerbench.workloads.trace;

import static java.util.stream.Collectors.joining;

import dev.timerbench.workloads.agent.rows.InstanceName;
import dev.timerbench.workloads.agent.rows.RecordingFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What only the agent writes in a trace. */
final class RecorderMarks {
  private static final int MOST_NOTES = 8;

  private RecorderMarks() {}

  static boolean isInstance(String facilityCell) {
    return InstanceName.parse(facilityCell).filter(InstanceName::isWhole).isPresent();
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

  /** A recorder that falls behind notes its losses every second. */
  static List<String> abridged(List<String> notes) {
    return notes.size() <= MOST_NOTES
        ? List.copyOf(notes)
        : Stream.of(
                notes.subList(0, MOST_NOTES - 2),
                List.of(
                    "made " + (notes.size() - MOST_NOTES + 1)
                        + " more notes, which are in the file",
                    notes.getLast()))
            .flatMap(List::stream)
            .toList();
  }
}
