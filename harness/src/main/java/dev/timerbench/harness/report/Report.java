package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.chart.Gallery;
import java.nio.file.Path;

/** Writes everything in a run's folder but run.json. */
public final class Report {
  private Report() {}

  /** Replaces any earlier drawing, and returns the page. Tables come first: they need no fonts. */
  public static Path write(Path folder, Analysis analysis) {
    CsvFiles.write(folder, analysis);
    Gallery gallery = new Gallery(folder);
    return Pages.write(folder.resolve("report.html"), "report.jte", gallery);
  }
}
