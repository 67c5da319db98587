package dev.timerbench.workloads.trace;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.timerbench.workloads.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the native format, as people and spreadsheets save it. */
final class TraceReader {
  /** Three zeros after the mark are left out: 60.000 is sixty thousand in much of the world. */
  private static final Pattern WHOLE = Pattern.compile("([+-]?\\d+)(?:[.,](?!000$)0+)?");

  private static final Pattern EXPONENT =
      Pattern.compile("[+-]?\\d{1,19}(\\.\\d{1,19})?[eE]\\+?\\d{1,2}");

  /** From here on, a spreadsheet rounds a number to a few digits and an exponent. */
  private static final double ROUNDED_FROM = 1e11;

  private static final int BATCH = 256;
  private static final int SHOWN = 40;
  private static final char UNDECODABLE = 0xFFFD;

  private final Path file;
  private final Header header;
  private final Trace.Builder rows = new Trace.Builder();
  private final IdTexts.Numbering ids = new IdTexts.Numbering();
  private final Deque<Row> unnumbered = new ArrayDeque<>();
  private long line;
  private long now;

  /** A row whose id is still text. */
  private record Row(long line, long time, boolean stops, String id, long delay) {}

  private TraceReader(Path file, Header header) {
    this.file = file;
    this.header = header;
    this.line = header.line();
  }

  static Trace read(Path file, BufferedReader text) throws IOException {
    return new TraceReader(file, Header.find(file, text)).readRows(text);
  }

  private Trace readRows(Reader text) {
    try {
      for (Cells row :
          Header.dialect(header.separator()).skipEmptyLines(false).build(new Cells(), text)) {
        line = header.line() + row.line();
        add(row);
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
    if (rows.isEmpty()) {
      throw new InputException(file, header.line(), "there are no rows after the header");
    }
    IdTexts texts = ids.texts();
    return rows.build(texts.size(), texts::get);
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
        unnumbered.remove();
      });
    } catch (InputException pastLimit) {
      throw new InputException(
          file, unnumbered.element().line(), String.valueOf(pastLimit.getMessage()));
    }
  }

  private InputException fault(String cause) {
    return new InputException(file, line, cause);
  }

  private void add(Cells row) {
    boolean stops = row.is(header.op(), "stop");
    if (!stops && !row.is(header.op(), "start") && !row.is(header.op(), "reset")) {
      String op = row.text(header.op());
      // A spreadsheet's #N/A is no note.
      boolean note = row.text(0).startsWith(op.isEmpty() || row.count() == 1 ? "#" : "# ");
      if (row.emptyFrom(0) || note) {
        return;
      }
      throw fault("op is " + shown(op) + "; choose from start, reset, stop");
    }
    if (!row.emptyFrom(header.width())) {
      throw fault("the row has " + row.count() + " cells and the header " + header.width()
          + "; quote a cell that holds the separator");
    }
    advanceTo(row);
    String id = id(row.text(header.id()));
    long delay = stops ? 0 : ticks(row, header.delay(), "delay");
    unnumbered.add(new Row(line, now, stops, id, delay));
  }

  private void advanceTo(Cells row) {
    long time = ticks(row, header.time(), "time");
    if (time < 0 || time == Trace.NEVER) {
      throw fault("time is " + shown(row.text(header.time())) + "; it must be from 0 to "
          + (Trace.NEVER - 1));
    }
    if (time < now) {
      throw fault("time goes backward, from " + now + " to " + time + "; sort the rows by time");
    }
    now = time;
  }

  private String id(String text) {
    if (text.isEmpty()) {
      throw fault("id is empty");
    }
    // Two ids that differ only in bytes that could not be decoded would become one.
    if (text.indexOf(UNDECODABLE) >= 0) {
      throw fault("id " + shown(text) + " is not valid text; save the file as UTF-8");
    }
    return text;
  }

  /** Parses a whole number, saturating at the ends of a long. */
  private long ticks(Cells row, int column, String name) {
    long plain = row.digits(column);
    if (plain >= 0) {
      return plain;
    }
    String text = row.text(column);
    Matcher whole = WHOLE.matcher(withoutExponent(text));
    if (!whole.matches()) {
      throw fault(name + " is " + shown(text)
          + "; write a whole number of ticks in plain digits, such as 60000");
    }
    try {
      return Long.parseLong(whole.group(1));
    } catch (NumberFormatException tooLarge) {
      return text.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
  }

  /** Spells out a number such as 1e+05, as R writes it, unless it may have lost digits. */
  private static String withoutExponent(String text) {
    if (!EXPONENT.matcher(text).matches()) {
      return text;
    }
    BigDecimal number = new BigDecimal(text);
    return number.scale() >= 0 || Math.abs(number.doubleValue()) < ROUNDED_FROM
        ? number.stripTrailingZeros().toPlainString()
        : text;
  }

  private static String shown(String text) {
    if (text.isEmpty()) {
      return "empty";
    }
    String head = text.length() > SHOWN ? text.substring(0, SHOWN) + "..." : text;
    return "'" + head.replaceAll("\\p{Cc}", " ") + "'";
  }
}
