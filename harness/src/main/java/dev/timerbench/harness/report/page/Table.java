package dev.timerbench.harness.report.page;

import dev.timerbench.harness.report.chart.PrintableText;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Rows of text under a header.
 *
 * @param stressed the rows that a page makes stand out
 */
public record Table(List<String> header, List<List<String>> rows, Set<List<String>> stressed)
    implements Block {
  /** The most columns that a line takes in a terminal. */
  public static final int WIDTH = 100;

  private static final String GAP = "  ";
  private static final int WIDEST_NAME = 44;
  private static final Pattern FIGURE =
      Pattern.compile("[-+]?\\d\\S*( \\S+| to \\S+)?( \\(.*\\))?");

  public Table(List<String> header, List<List<String>> rows) {
    this(header, rows, Set.of());
  }

  /** Returns whether a column holds figures, which are aligned to the right. */
  public boolean isNumeric(int column) {
    return column > 0
        && rows.stream().anyMatch(row -> FIGURE.matcher(row.get(column)).matches());
  }

  /** Prints it indented. Columns that do not fit follow in further blocks, each with the first. */
  public void print(PrintWriter out) {
    for (int first = 1, end; first == 1 || first < header.size(); first = Math.max(2, end)) {
      int used = GAP.length() + width(0);
      for (end = first; end < header.size() && used + GAP.length() + width(end) <= WIDTH; end++) {
        used += GAP.length() + width(end);
      }
      if (first > 1) {
        out.println();
      }
      printColumns(
          out, IntStream.concat(IntStream.of(0), IntStream.range(first, end)).toArray());
    }
  }

  private void printColumns(PrintWriter out, int[] columns) {
    List<List<String>> lines = lines().toList();
    List<StringBuilder> texts = lines.stream().map(line -> new StringBuilder()).toList();
    for (int column : columns) {
      int width = width(column);
      boolean numeric = isNumeric(column);
      for (int i = 0; i < lines.size(); i++) {
        String cell = StringUtils.abbreviateMiddle(
            PrintableText.printable(lines.get(i).get(column)), "...", width);
        texts
            .get(i)
            .append(GAP)
            .append(numeric ? StringUtils.leftPad(cell, width) : StringUtils.rightPad(cell, width));
      }
    }
    texts.forEach(text -> out.println(text.toString().stripTrailing()));
  }

  private int width(int column) {
    return Math.min(
        column == 0 ? WIDEST_NAME : WIDTH - 2 * GAP.length() - width(0),
        lines().mapToInt(line -> line.get(column).length()).max().orElse(0));
  }

  private Stream<List<String>> lines() {
    return Stream.concat(Stream.of(header), rows.stream());
  }
}
