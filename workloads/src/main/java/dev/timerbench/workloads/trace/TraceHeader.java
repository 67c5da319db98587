package dev.timerbench.workloads.trace;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.agent.rows.RecordingFormat;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The line that names a trace's columns, and where it puts each of them.
 *
 * @param due the column that says when a timer is due
 * @param hasDeadlines whether that column holds deadlines in place of delays
 * @param facility that optional column, or -1
 * @param micros likewise
 */
record TraceHeader(
    int line,
    char separator,
    int width,
    int time,
    int op,
    int id,
    int due,
    boolean hasDeadlines,
    int facility,
    int micros) {
  static final List<String> COLUMNS = List.of("time", "op", "id", "delay");

  private static final List<String> DEADLINE_COLUMNS = List.of("time", "op", "id", "deadline");
  private static final String SEPARATORS = ",;\t|";
  private static final int LINES_SEARCHED = 100;

  /** Reads up to and including the header, past any title above it. */
  static TraceHeader find(Path file, BufferedReader text) throws IOException {
    List<String> fewestMissing = COLUMNS;
    int nearestLine = 0;
    for (int line = 1; line <= LINES_SEARCHED; line++) {
      String content = text.readLine();
      if (content == null) {
        break;
      }
      for (int index = 0; index < SEPARATORS.length(); index++) {
        List<String> names = names(content, SEPARATORS.charAt(index));
        List<String> missing =
            required(names).stream().filter(name -> !names.contains(name)).toList();
        if (missing.isEmpty()) {
          return of(file, line, SEPARATORS.charAt(index), names);
        }
        if (missing.size() < fewestMissing.size()) {
          fewestMissing = missing;
          nearestLine = line;
        }
      }
    }
    String expected = "a trace has the columns " + String.join(",", COLUMNS) + " or "
        + String.join(",", DEADLINE_COLUMNS);
    throw nearestLine > 0
        ? new InputException(
            file,
            nearestLine,
            "the header lacks " + String.join(", ", fewestMissing) + "; " + expected)
        : new InputException(file + ": no header in the first " + LINES_SEARCHED + " lines; "
            + expected + ", and timerbench import converts a Linux recording");
  }

  boolean beginsWithExtraColumn() {
    return time != 0 && op != 0 && id != 0 && due != 0;
  }

  /** Beside a delay, a deadline is an extra column. */
  private static List<String> required(List<String> names) {
    return names.contains("deadline") && !names.contains("delay") ? DEADLINE_COLUMNS : COLUMNS;
  }

  private static TraceHeader of(Path file, int line, char separator, List<String> names) {
    for (String name : required(names)) {
      if (names.indexOf(name) != names.lastIndexOf(name)) {
        throw new InputException(file, line, "two columns are named " + name);
      }
    }
    boolean hasDeadlines = !names.contains("delay");
    return new TraceHeader(
        line,
        separator,
        names.size(),
        names.indexOf("time"),
        names.indexOf("op"),
        names.indexOf("id"),
        names.indexOf(hasDeadlines ? "deadline" : "delay"),
        hasDeadlines,
        names.indexOf(RecordingFormat.FACILITY_COLUMN),
        names.indexOf(RecordingFormat.MICROS_COLUMN));
  }

  private static List<String> names(String line, char separator) {
    try {
      return dialect(separator).ofCsvRecord(line).stream()
          .flatMap(row -> row.getFields().stream())
          .map(name -> name.strip().toLowerCase(Locale.ROOT))
          .toList();
    } catch (CsvParseException notCsv) {
      return List.of();
    }
  }

  static CsvReader.CsvReaderBuilder dialect(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .allowUnclosedQuote(false)
        .maxBufferSize(2 * TextFile.LINE_LIMIT);
  }
}
