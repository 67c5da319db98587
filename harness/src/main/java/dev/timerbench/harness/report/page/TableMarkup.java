package dev.timerbench.harness.report.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.report.chart.PrintableText;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.LookupTranslator;

/** Writes tables and their text as Markdown and as LaTeX, in which users' text stays text. */
final class TableMarkup {
  private static final Pattern MARKDOWN_SIGNS = Pattern.compile("[\\\\`*_\\[\\]<>|&~$]");

  private static final CharSequenceTranslator LATEX = new LookupTranslator(Map.ofEntries(
      Map.entry("\\", "\\textbackslash{}"),
      Map.entry("~", "\\textasciitilde{}"),
      Map.entry("^", "\\textasciicircum{}"),
      Map.entry("<", "\\textless{}"),
      Map.entry(">", "\\textgreater{}"),
      Map.entry("|", "\\textbar{}"),
      Map.entry("{", "\\{"),
      Map.entry("}", "\\}"),
      Map.entry("#", "\\#"),
      Map.entry("$", "\\$"),
      Map.entry("%", "\\%"),
      Map.entry("&", "\\&"),
      Map.entry("_", "\\_"),
      // At the start of a row, these would be read as options of the line break before it.
      Map.entry("[", "{[}"),
      Map.entry("*", "{*}")));

  private static final int LONGEST_UNWRAPPED = 40;

  private TableMarkup() {}

  static String markdown(String text) {
    return MARKDOWN_SIGNS.matcher(PrintableText.printable(text)).replaceAll("\\\\$0");
  }

  static String latex(String text) {
    return LATEX.translate(PrintableText.printable(text));
  }

  static String markdown(Table table) {
    return Stream.concat(
            Stream.of(
                row(table.header(), TableMarkup::markdown, " | "),
                IntStream.range(0, table.header().size())
                    .mapToObj(column -> table.isNumeric(column) ? "--:" : "---")
                    .collect(joining(" | "))),
            table.rows().stream().map(cells -> row(cells, TableMarkup::markdown, " | ")))
        .map(line -> "| " + line + " |")
        .collect(joining("\n"));
  }

  /**
   * Returns a tabular that shrinks if it is wider than the line. It needs booktabs and graphicx.
   */
  static String latex(Table table) {
    Function<List<String>, String> line =
        cells -> row(cells, TableMarkup::latex, " & ") + " \\\\\n";
    return "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n\\begin{tabular}{"
        + IntStream.range(0, table.header().size())
            .mapToObj(column -> latexColumn(table, column))
            .collect(joining())
        + "}\n\\toprule\n"
        + line.apply(table.header()) + "\\midrule\n"
        + table.rows().stream().map(line).collect(joining())
        + "\\bottomrule\n\\end{tabular}}";
  }

  /** LaTeX wraps only a column that is given a width. */
  private static String latexColumn(Table table, int column) {
    if (table.isNumeric(column)) {
      return "r";
    }
    return table.rows().stream().anyMatch(row -> row.get(column).length() > LONGEST_UNWRAPPED)
        ? "p{14em}"
        : "l";
  }

  private static String row(List<String> cells, UnaryOperator<String> escape, String separator) {
    return cells.stream().map(escape).collect(joining(separator));
  }
}
