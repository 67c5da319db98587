package dev.timerbench.harness.report.page;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.timerbench.harness.record.Folders;
import dev.timerbench.workloads.generated.Bounds;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A table that a spreadsheet can open safely.
 *
 * @param rows a cell is a number, empty if it is NaN, or anything else as its text
 */
public record Csv(String file, List<String> header, List<? extends List<?>> rows) {
  private static final Pattern FORMULA = Pattern.compile("(?!-\\d+$)\\s*[=+@-].*", Pattern.DOTALL);

  public void save(Path folder) {
    Folders.replace(folder.resolve(file), bytes(header, rows));
  }

  static byte[] bytes(List<String> header, List<? extends List<?>> rows) {
    StringWriter text = new StringWriter();
    rows.forEach(printer(text, header));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Prints a header, and returns what prints each row after it. */
  public static Consumer<List<?>> printer(Writer out, List<String> header) {
    CsvWriter csv =
        CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
    csv.writeRecord(header.stream().map(Csv::cell).toList());
    return row -> csv.writeRecord(row.stream().map(Csv::cell).toList());
  }

  private static String cell(Object value) {
    if (value instanceof Double number) {
      return number.isNaN() ? "" : Bounds.plain(number);
    }
    String text = value.toString();
    return value instanceof Number || !FORMULA.matcher(text).matches() ? text : "'" + text;
  }
}
