package dev.timerbench.harness.threads;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.report.Pages;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.Figure;
import dev.timerbench.harness.report.chart.PrintableText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The report of a run on this track, for threads/report.jte and for the terminal. */
public record Page(
    Plan plan, RunOrigin origin, List<String> files, List<Section> sections, Table omissions) {
  /** A part of the page. The table of a headline is printed in the terminal too. */
  public record Section(
      String title, String text, boolean headline, Table table, List<Figure> figures) {}

  /** Returns the cells that have no figures, with the reasons. */
  public static Table omissions(List<? extends CellResults<?, ?>> cells) {
    return new Table(
        List.of("Cell", "Status", "Reason"),
        cells.stream()
            .filter(cell -> !cell.succeeded())
            .map(cell -> List.of(cell.cell().toString(), cell.statusText(), cell.reason()))
            .toList());
  }

  /** Returns the cells that failed or were never reached, which a reader must hear of first. */
  public long unsound() {
    Set<String> planned = Set.of(Status.OVER_BUDGET.toString(), Status.OUT_OF_RANGE.toString());
    return omissions.rows().stream()
        .filter(row -> !planned.contains(row.get(1)))
        .count();
  }

  /** Prints the headlines, writes the page, and returns its path. */
  public Path publish(Path folder, PrintWriter out) {
    for (Section section : sections) {
      if (section.headline) {
        out.println(PrintableText.printable(section.title));
        section.table.print(out);
        out.println();
      }
    }
    if (unsound() > 0) {
      out.println("Cells that failed or were not measured: " + unsound() + "; see the report");
    }
    return Pages.write(folder.resolve("report.html"), "threads/report.jte", this);
  }
}
