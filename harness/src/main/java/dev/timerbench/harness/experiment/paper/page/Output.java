package dev.timerbench.harness.experiment.paper.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.report.Csv;
import dev.timerbench.harness.report.Pages;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.ChartFolder;
import dev.timerbench.harness.report.chart.Figure;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** Writes a document in each format. */
public final class Output {
  /** What the template takes: the document, and each section's charts as drawn. */
  public record Page(Document document, Function<Chapter, List<Figure>> figures) {}

  private Output() {}

  public static void print(Document document, PrintWriter out) {
    out.println(Document.TITLE);
    document
        .introduction()
        .forEach(text -> out.printf("%n%s%n", WordUtils.wrap(text, Table.WIDTH)));
    for (Chapter section : document.sections()) {
      out.printf("%n%s%n%s%n%n", section.title(), WordUtils.wrap(section.text(), Table.WIDTH));
      section.table().print(out);
    }
    out.flush();
  }

  /** Writes the files, and returns the page. */
  public static Path save(Document document, Path folder) {
    Csv.write(
        folder.resolve("tables.csv"),
        List.of(
            "claim",
            "source",
            "printed",
            "expected",
            "measured",
            "verdict",
            "quantity",
            "tolerance"),
        document.findings().stream()
            .map(one -> List.of(
                one.claim().name(),
                one.claim().source,
                one.printed(),
                one.expected(),
                one.measured(),
                one.verdict().toString(),
                one.quantity(),
                one.tolerance())));
    Folders.replace(
        folder.resolve("tables.md"), markdown(document).getBytes(StandardCharsets.UTF_8));
    ChartFolder gallery = new ChartFolder(folder);
    return Pages.write(
        folder.resolve("tables.html"),
        "tables/page.jte",
        new Page(document, section -> draw(section, gallery)));
  }

  /** ClaimCharts that share a section stand side by side. */
  private static List<Figure> draw(Chapter section, ChartFolder gallery) {
    BiFunction<String, Chart, Figure> save =
        section.charts().size() > 1 ? gallery::saveSmall : gallery::save;
    return section.charts().entrySet().stream()
        .map(chart -> save.apply(chart.getKey(), chart.getValue()))
        .toList();
  }

  private static String markdown(Document document) {
    List<String> blocks = new ArrayList<>(List.of("# " + Document.TITLE));
    blocks.addAll(document.introduction());
    for (Chapter section : document.sections()) {
      blocks.addAll(List.of("## " + section.title(), section.text(), markdown(section.table())));
      section
          .charts()
          .forEach((name, chart) ->
              blocks.add("![" + chart.caption().title() + "](charts/" + name + ".png)"));
    }
    return String.join("\n\n", blocks) + "\n";
  }

  private static String markdown(Table table) {
    List<String> rule = IntStream.range(0, table.header().size())
        .mapToObj(column -> table.isNumeric(column) ? "--:" : "---")
        .toList();
    return Stream.concat(Stream.of(table.header(), rule), table.rows().stream())
        .map(row -> "| " + String.join(" | ", row) + " |")
        .collect(joining("\n"));
  }
}
