package dev.timerbench.harness.results;

import dev.timerbench.workloads.generated.Bounds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes tables that a spreadsheet can open safely. */
public final class Csv {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
  private static final Pattern FORMULA = Pattern.compile("(?!-\\d+$)\\s*[=+@-].*", Pattern.DOTALL);

  private Csv() {}

  /** Writes a file. A cell is a number, empty if it is NaN, or anything else as its text. */
  public static void write(Path file, List<String> header, Stream<? extends List<?>> rows) {
    StringBuilder text = new StringBuilder();
    print(text, header, rows);
    Folders.replace(file, text.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** As {@link #write}, to a stream. */
  public static void print(Appendable out, List<String> header, Stream<? extends List<?>> rows) {
    try {
      CSVPrinter printer = FORMAT.print(out);
      printer.printRecord(header.stream().map(Csv::cell));
      for (Iterator<? extends List<?>> each = rows.iterator(); each.hasNext(); ) {
        printer.printRecord(each.next().stream().map(Csv::cell).toArray());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String cell(Object value) {
    if (value instanceof Double number) {
      return number.isNaN() ? "" : Bounds.plain(number);
    }
    String text = value.toString();
    return value instanceof Number || !FORMULA.matcher(text).matches() ? text : "'" + text;
  }
}
