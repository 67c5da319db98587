package dev.timerbench.workloads.trace;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.timerbench.workloads.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the native format, as people and spreadsheets save it. */
final class TraceReader {
  /** Three zeros after the mark are left out: 60.000 is sixty thousand in much of the world. */
  private static final Pattern WHOLE = Pattern.compile("([+-]?\\d+)(?:[.,](?!000$)0+)?");

  private static final int SHOWN = 40;
  private static final char UNDECODABLE = 0xFFFD;

  private final Header header;
  private final Trace.Builder rows = new Trace.Builder(0);
  private final IdTexts.Numbering ids = new IdTexts.Numbering();
  private long now;

  private TraceReader(Header header) {
    this.header = header;
  }

  static Trace read(Path file, BufferedReader text) throws IOException {
    Header header = Header.find(file, text);
    TraceReader reader = new TraceReader(header);
    long line = header.line();
    try {
      for (CsvRecord row :
          Header.dialect(header.separator()).skipEmptyLines(false).ofCsvRecord(text)) {
        line = header.line() + row.getStartingLineNumber();
        try {
          reader.add(row);
        } catch (InputException e) {
          throw new InputException(file, line, String.valueOf(e.getMessage()));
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
    if (reader.rows.isEmpty()) {
      throw new InputException(file, header.line(), "there are no rows after the header");
    }
    IdTexts texts = reader.ids.texts();
    return reader.rows.build(texts.size(), texts::get);
  }

  private void add(CsvRecord row) {
    String op = cell(row, header.op());
    boolean stops = op.equalsIgnoreCase("stop");
    if (!stops && !op.equalsIgnoreCase("start") && !op.equalsIgnoreCase("reset")) {
      if ((cell(row, 0).startsWith("#") && op.isEmpty())
          || row.getFields().stream().allMatch(String::isBlank)) {
        return;
      }
      throw new InputException("op is " + shown(op) + "; choose from start, reset, stop");
    }
    for (int column = header.width(); column < row.getFieldCount(); column++) {
      if (!cell(row, column).isEmpty()) {
        throw new InputException("the row has " + row.getFieldCount() + " cells and the header "
            + header.width() + "; quote a cell that holds the separator");
      }
    }
    advanceTo(cell(row, header.time()));
    int id = id(cell(row, header.id()));
    if (stops) {
      rows.stop(now, id);
    } else {
      rows.arm(now, id, ticks("delay", cell(row, header.delay())));
    }
  }

  private void advanceTo(String text) {
    long time = ticks("time", text);
    if (time < 0 || time == Trace.NEVER) {
      throw new InputException(
          "time is " + shown(text) + "; it must be from 0 to " + (Trace.NEVER - 1));
    }
    if (time < now) {
      throw new InputException(
          "time goes backward, from " + now + " to " + time + "; sort the rows by time");
    }
    now = time;
  }

  private int id(String text) {
    if (text.isEmpty()) {
      throw new InputException("id is empty");
    }
    // Two ids that differ only in bytes that could not be decoded would become one.
    if (text.indexOf(UNDECODABLE) >= 0) {
      throw new InputException("id " + shown(text) + " is not valid text; save the file as UTF-8");
    }
    return ids.idOf(text);
  }

  /** Parses a whole number, saturating at the ends of a long. */
  private static long ticks(String column, String text) {
    int digits = 0;
    long value = 0;
    for (; digits < text.length() && isDigit(text.charAt(digits)); digits++) {
      value = 10 * value + text.charAt(digits) - '0';
    }
    // Nineteen digits overflow into the sign bit and no further.
    if (digits == text.length() && digits > 0 && digits <= 19 && value >= 0) {
      return value;
    }
    Matcher whole = WHOLE.matcher(text);
    if (!whole.matches()) {
      throw new InputException(column + " is " + shown(text)
          + "; write a whole number of ticks in plain digits, such as 60000");
    }
    try {
      return Long.parseLong(whole.group(1));
    } catch (NumberFormatException tooLarge) {
      return text.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  private static String cell(CsvRecord row, int column) {
    return column < row.getFieldCount() ? row.getField(column).strip() : "";
  }

  private static String shown(String text) {
    if (text.isEmpty()) {
      return "empty";
    }
    String head = text.length() > SHOWN ? text.substring(0, SHOWN) + "..." : text;
    return "'" + head.replaceAll("\\p{Cc}", " ") + "'";
  }
}
