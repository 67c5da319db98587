package dev.timerbench.harness.report;

import dev.timerbench.harness.record.Folders;
import dev.timerbench.workloads.generated.Bounds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes tables that a spreadsheet can open safely. */
public final class Csv {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
  private static final Pattern FORMULA = Pattern.compile("(?!-\\d+$)\\s*[=+@-].*", Pattern.DOTALL);

  private Csv() {}

  /** Writes a file. A cell is a number, empty if it is NaN, or anything else as its text. */
  public static void write(Path file, List<String> header, Stream<? extends List<?>> rows) {
    StringBuilder text = new StringBuilder();
    rows.forEachOrdered(printer(text, header));
    Folders.replace(file, text.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** Prints a header, and returns what prints each row after it. */
  public static Consumer<List<?>> printer(Appendable out, List<String> header) {
    Consumer<List<?>> printer = row -> {
      try {
        FORMAT.printRecord(out, row.stream().map(Csv::cell).toArray());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
    printer.accept(header);
    return printer;
  }

  private static String cell(Object value) {
    if (value instanceof Double number) {
      return number.isNaN() ? "" : Bounds.plain(number);
    }
    String text = value.toString();
    return value instanceof Number || !FORMULA.matcher(text).matches() ? text : "'" + text;
  }
}
