package dev.timerbench.harness.report.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Picture;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes a page's charts and tables as files for a paper to include. */
public final class PaperFiles {
  private final DrawnFolder folder;

  /** What the page says beside its tables, which must not be quoted without it. */
  private final Set<String> notes = new LinkedHashSet<>();

  private PaperFiles(Path folder) {
    this.folder = new DrawnFolder(folder);
  }

  /** Replaces any earlier ones, and returns their folder. */
  public static Path write(Path runFolder, List<Block> blocks) {
    Path folder = runFolder.resolve("paper");
    PaperFiles files = new PaperFiles(folder);
    files.write("", blocks);
    files.folder.write(
        files.folder.freeName("notes", ".md") + ".md",
        files.notes.stream().map(TableMarkup::markdown).collect(joining("\n\n", "", "\n")));
    return folder;
  }

  /** A table takes its name from the headings above it. */
  private void write(String title, List<Block> blocks) {
    String section = title;
    String nearest = title;
    for (Block block : blocks) {
      switch (block) {
        case Block.Heading heading -> {
          section = heading.level() == 2 ? heading.text() : section;
          nearest = heading.text();
        }
        case Block.Fold fold -> write((section + " " + fold.title()).strip(), fold.blocks());
        case Block.Charts row -> row.charts().forEach(this::write);
        case Block.PairPicker picker -> {
          picker.charts().stream().filter(chart -> !chart.file().isEmpty()).forEach(this::write);
          write(nearest, picker.table());
        }
        case Block.Cards cards -> write(nearest, cards.table());
        case Block.Text text
        when text.tone() == Block.Tone.NOTE || text.tone() == Block.Tone.WARNING ->
          notes.add(text.text());
        case Table table -> write(nearest, table);
        default -> {}
      }
    }
  }

  private void write(String title, Table table) {
    String name = folder.freeName("table " + title, ".tex", ".md");
    folder.write(name + ".tex", TableMarkup.latex(table) + "\n");
    folder.write(name + ".md", TableMarkup.markdown(table) + "\n");
  }

  /** The caption holds the conditions, so it comes along as text. */
  private void write(PageChart chart) {
    String name = folder.freeName(chart.file(), ".pdf", ".svg", ".tex");
    Picture picture = Picture.bare(chart.chart(), chart.width());
    Caption caption = chart.chart().caption();
    folder.write(name + ".pdf", picture.pdf());
    folder.write(name + ".svg", picture.svg());
    folder.write(name + ".tex", """
        \\begin{figure}
        \\centering
        \\includegraphics[width=%s\\linewidth]{%s}
        \\caption{%s}
        \\label{fig:%2$s}
        \\end{figure}
        """.formatted(
            chart.wide() ? "" : "0.5",
            name,
            TableMarkup.latex(caption.title() + ". " + caption.subtitle())));
  }
}
