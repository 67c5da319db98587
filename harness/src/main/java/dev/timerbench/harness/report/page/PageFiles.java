package dev.timerbench.harness.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.Picture;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a page's HTML and Markdown, and draws each of its charts once. */
public final class PageFiles {
  private static final String CHARTS = "charts";

  private final Path folder;
  private final DrawnFolder charts;
  private final IdentityHashMap<PageChart, DrawnChart> drawn = new IdentityHashMap<>();
  private final Map<String, Picture> pngsToMake = new HashMap<>();

  /** Removes the charts of an earlier drawing. */
  public PageFiles(Path folder) {
    this.folder = folder;
    this.charts = new DrawnFolder(folder.resolve(CHARTS));
  }

  /** Returns the file, which needs no other. The templates escape all text. */
  public Path html(String name, String title, List<Block> blocks, Page.Audience audience) {
    StringOutput html = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html)
        .render(
            "page.jte",
            Map.of("title", title, "blocks", blocks, "audience", audience, "files", this),
            html);
    // PNGs take most of the time, and unlike Batik's SVGs they can be made side by side.
    pngsToMake.entrySet().parallelStream()
        .collect(
            toMap(Map.Entry::getKey, png -> png.getValue().png(), (one, _) -> one, TreeMap::new))
        .forEach(charts::write);
    pngsToMake.clear();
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
    return drawn.computeIfAbsent(chart, this::draw);
  }

  private DrawnChart draw(PageChart chart) {
    Picture picture = Picture.captioned(chart.chart(), chart.width());
    return new DrawnChart(
        chart.chart().caption().title(),
        picture.svg(),
        chart.wide()
            ? Optional.of(Picture.captioned(chart.chart(), Chart.NARROW).svg())
            : Optional.empty(),
        chart.file().isEmpty() ? Optional.empty() : Optional.of(save(chart, picture)));
  }

  private String save(PageChart chart, Picture picture) {
    String name = charts.freeName(chart.file(), ".svg", ".png", ".csv");
    charts.write(name + ".svg", picture.svg());
    charts.write(name + ".csv", chart.csv());
    pngsToMake.put(name + ".png", picture);
    return CHARTS + "/" + name;
  }

  private Stream<String> markdown(Block block) {
    return switch (block) {
      case Block.Heading heading -> Stream.of("#".repeat(heading.level()) + " " + heading.text());
      case Block.Text paragraph -> Stream.of(TableMarkup.markdown(paragraph.text()));
      case Table table -> Stream.of(TableMarkup.markdown(table));
      case Block.Charts row ->
        row.charts().stream()
            .map(this::drawn)
            .flatMap(chart ->
                chart.file().stream().map(file -> "![" + chart.title() + "](" + file + ".svg)"));
      default -> Stream.empty();
    };
  }

  private Path write(String name, String text) {
    Path file = folder.resolve(name);
    Folders.replace(file, text.getBytes(UTF_8));
    return file;
  }
}
