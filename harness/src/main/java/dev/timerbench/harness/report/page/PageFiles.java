package dev.timerbench.harness.report.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.report.chart.ChartFolder;
import dev.timerbench.harness.report.chart.DrawnChart;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a page's HTML and Markdown, and draws each of its charts once. */
public final class PageFiles {
  private final Path folder;
  private final ChartFolder charts;
  private final IdentityHashMap<PageChart, DrawnChart> drawn = new IdentityHashMap<>();

  /** Removes the charts of an earlier drawing. */
  public PageFiles(Path folder) {
    this.folder = folder;
    this.charts = new ChartFolder(folder);
  }

  /** Returns the file, which needs no other. The templates escape all text. */
  public Path html(String name, String title, List<Block> blocks) {
    StringOutput html = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html)
        .render("page.jte", Map.of("title", title, "blocks", blocks, "files", this), html);
    return write(name + ".html", html.toString());
  }

  /** Writes the headings, paragraphs, tables and charts. */
  public void markdown(String name, String title, List<Block> blocks) {
    write(
        name + ".md",
        Stream.concat(Stream.of("# " + title), blocks.stream().flatMap(this::markdown))
            .collect(joining("\n\n", "", "\n")));
  }

  /** Returns a chart as it is drawn. */
  public DrawnChart drawn(PageChart chart) {
    return drawn.computeIfAbsent(
        chart, same -> charts.draw(chart.chart(), chart.wide(), chart.file()));
  }

  private Stream<String> markdown(Block block) {
    return switch (block) {
      case Block.Heading heading -> Stream.of("#".repeat(heading.level()) + " " + heading.text());
      case Block.Text paragraph -> Stream.of(paragraph.text());
      case Table table -> Stream.of(markdownTable(table));
      case Block.Charts row ->
        row.charts().stream()
            .flatMap(chart -> drawn(chart).file().stream()
                .map(file -> "![" + chart.chart().caption().title() + "](" + file + ".png)"));
      default -> Stream.empty();
    };
  }

  private static String markdownTable(Table table) {
    List<String> rule = IntStream.range(0, table.header().size())
        .mapToObj(column -> table.isNumeric(column) ? "--:" : "---")
        .toList();
    return Stream.concat(Stream.of(table.header(), rule), table.rows().stream())
        .map(row -> "| " + String.join(" | ", row) + " |")
        .collect(joining("\n"));
  }

  private Path write(String name, String text) {
    Path file = folder.resolve(name);
    Folders.replace(file, text.getBytes(StandardCharsets.UTF_8));
    return file;
  }
}
