package dev.timerbench.workloads.trace;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.timerbench.workloads.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Reads the native format, as programs, people and spreadsheets save it. */
final class TraceReader {
  private static final int BATCH = 256;
  private static final int MAX_QUOTED_LENGTH = 40;
  private static final char UNDECODABLE = 0xFFFD;

  private final Path file;
  private final TraceHeader header;
  private final Trace.Builder rows = new Trace.Builder();
  private final IdTexts.Numbering ids = new IdTexts.Numbering();
  private final Deque<Row> unnumbered = new ArrayDeque<>();
  private final TimeOrderCheck order;
  private final Facilities facilities = new Facilities();
  private final List<String> notes = new ArrayList<>();

  /** Whether the agent wrote the file, as its first row shows. */
  private boolean isRecording;

  private long line;
  private long end = Trace.NEVER;
  private long endLine;
  private int hashRows;

  /** The number of deadlines before their row's time, minus the number of others. */
  private int pastDeadlines;

  private long firstPastDeadlineLine;

  /** A row whose id is still text. */
  private record Row(
      long line, long time, boolean stops, String id, long delay, String facility, long micros) {}

  private TraceReader(Path file, TraceHeader header) {
    this.file = file;
    this.header = header;
    this.order = new TimeOrderCheck(file);
    this.line = header.line();
  }

  static TraceFile read(Path file, BufferedReader text) throws IOException {
    return new TraceReader(file, TraceHeader.find(file, text)).readRows(text);
  }

  private TraceFile readRows(Reader text) {
    try {
      Iterator<CsvRow> rest = TraceHeader.dialect(header.separator())
          .skipEmptyLines(false)
          .build(new CsvRow(), text)
          .iterator();
      while (rest.hasNext()) {
        addUnlessCutShort(rest.next(), rest);
        if (unnumbered.size() == BATCH) {
          numberIds();
        }
      }
    } catch (CsvParseException e) {
      throw e.getCause() instanceof InputException refusal
          ? refusal
          : new InputException(
              file,
              line + 1,
              "a quoted cell is not closed, has text after its quote or is too long");
    }
    numberIds();
    return finish();
  }

  /** A program that is killed may leave half of a last row. */
  private void addUnlessCutShort(CsvRow row, Iterator<CsvRow> rest) {
    line = header.line() + row.line();
    try {
      add(row);
    } catch (InputException bad) {
      if (!isRecording || end != Trace.NEVER || rest.hasNext()) {
        throw bad;
      }
    }
  }

  private TraceFile finish() {
    if (isRecording && end == Trace.NEVER) {
      end = order.latest();
      notes.add(
          "wrote no end row, as when the program is killed, the disk is full or a spreadsheet has cut the file: all after "
              + end + " ms is lost");
    }
    if (rows.isEmpty() && header.facility() >= 0 && end != Trace.NEVER) {
      throw new NoTimersException(file, end, RecorderMarks.abridged(notes));
    }
    if (rows.isEmpty()) {
      throw new InputException(
          file, header.line(), "there are no rows after the header that start or stop a timer");
    }
    if (pastDeadlines > 0) {
      throw new InputException(
          file,
          firstPastDeadlineLine,
          "the deadline is before the row's time, as most are; if they are delays, name the column delay");
    }
    order.finish();
    rows.endAt(end);
    IdTexts texts = ids.texts();
    Trace trace = order.movedRows() == 0
        ? rows.build(texts.size(), texts::get)
        : rows.buildSorted(texts, facilities);
    return new TraceFile(
        trace,
        order.movedRows(),
        order.furthestMove(),
        hashRows,
        facilities,
        isRecording,
        RecorderMarks.abridged(notes));
  }

  private void numberIds() {
    try {
      ids.number(unnumbered.stream().map(Row::id).toList(), id -> {
        Row row = unnumbered.element();
        if (row.stops()) {
          rows.stop(row.time(), id);
        } else {
          rows.arm(row.time(), id, row.delay());
        }
        if (header.facility() >= 0) {
          facilities.add(
              id,
              row.facility(),
              !row.stops(),
              row.micros() < 0 ? -1 : 1000 * row.time() + row.micros());
        }
        unnumbered.remove();
      });
    } catch (InputException pastLimit) {
      throw new InputException(
          file, unnumbered.element().line(), String.valueOf(pastLimit.getMessage()));
    }
  }

  private InputException errorOnLine(String cause) {
    return new InputException(file, line, cause);
  }

  private void add(CsvRow row) {
    if (row.beginsWith('#')) {
      if (CommentRows.isComment(row, header)) {
        RecorderMarks.note(row).ifPresent(notes::add);
        return;
      }
      hashRows += header.beginsWithExtraColumn() ? 1 : 0;
    }
    TraceOp op = TraceOp.of(row, header.op());
    if (op == null) {
      if (row.emptyFrom(0)) {
        return;
      }
      throw errorOnLine(
          "op is " + quoted(row.text(header.op())) + "; choose from " + TraceOp.choices());
    }
    if (!row.emptyFrom(header.width())) {
      throw errorOnLine("the row has " + row.count() + " cells and the header " + header.width()
          + "; quote a cell that holds the separator");
    }
    String facility = op == TraceOp.END ? "" : facility(row);
    long time = time(row);
    order.add(line, time);
    if (op == TraceOp.END) {
      endAt(time);
    } else {
      String id = id(row.text(header.id()));
      unnumbered.add(new Row(
          line,
          time,
          op.stops(),
          id,
          op.stops() ? 0 : delay(row, time),
          facility,
          header.micros() < 0 ? -1 : row.digits(header.micros())));
    }
    if (order.latest() > end) {
      throw new InputException(
          file,
          order.latestLine(),
          "time " + order.latest() + " is after the end, which line " + endLine + " puts at "
              + end);
    }
  }

  private String facility(CsvRow row) {
    if (header.facility() < 0) {
      return "";
    }
    String facility = row.text(header.facility());
    isRecording |= rows.isEmpty() && unnumbered.isEmpty() && RecorderMarks.isInstance(facility);
    if (isRecording && !facilities.has(facility) && !RecorderMarks.isInstance(facility)) {
      throw errorOnLine(
          "facility is " + quoted(facility) + "; a recording has names such as jdk-executor#1");
    }
    return facility;
  }

  private void endAt(long time) {
    if (end != Trace.NEVER) {
      throw errorOnLine(
          "a second end row, after that on line " + endLine + "; give one log at a time");
    }
    end = time;
    endLine = line;
  }

  private long time(CsvRow row) {
    long time = ticks(row, header.time(), "time");
    if (time < 0 || time == Trace.NEVER) {
      throw errorOnLine("time is " + quoted(row.text(header.time())) + "; it must be from 0 to "
          + (Trace.NEVER - 1));
    }
    return time;
  }

  private long delay(CsvRow row, long time) {
    if (!header.hasDeadlines()) {
      return ticks(row, header.due(), "delay");
    }
    long delay = Math.max(0, ticks(row, header.due(), "deadline")) - time;
    pastDeadlines += delay < 0 ? 1 : -1;
    if (delay < 0 && firstPastDeadlineLine == 0) {
      firstPastDeadlineLine = line;
    }
    return delay;
  }

  private String id(String text) {
    if (text.isEmpty()) {
      throw errorOnLine("id is empty");
    }
    // Two ids that differ only in bytes that could not be decoded would become one.
    if (text.indexOf(UNDECODABLE) >= 0) {
      throw errorOnLine("id " + quoted(text) + " is not valid text; save the file as UTF-8");
    }
    return text;
  }

  private long ticks(CsvRow row, int column, String name) {
    long plain = row.digits(column);
    if (plain >= 0) {
      return plain;
    }
    String text = row.text(column);
    return WholeNumbers.parse(text)
        .orElseThrow(() -> errorOnLine(name + " is " + quoted(text)
            + "; write a whole number of ticks in plain digits, such as 60000"));
  }

  private static String quoted(String text) {
    if (text.isEmpty()) {
      return "empty";
    }
    String head =
        text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
    return "'" + head.replaceAll("\\p{Cc}", " ") + "'";
  }
}
