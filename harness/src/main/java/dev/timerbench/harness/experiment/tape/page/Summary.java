package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.PrintableText;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** A run's answer for the terminal. */
public final class Summary {
  private Summary() {}

  public static void print(PrintWriter out, Analysis analysis) {
    for (WorkloadSource load : analysis.run().plan().loads()) {
      List<RankingSeries> slices = RankingSeries.main(analysis, load);
      if (slices.isEmpty() && analysis.run().origins().get(0).shard().count() == 1) {
        line(out, "", load.name() + ": " + WinnerSummary.UNRANKED.margin());
        out.println();
      }
      slices.forEach(slice -> print(out, analysis, slice));
    }
    Report.precision(analysis).ifPresent(sentence -> paragraph(out, sentence));
    Report.disturbance(analysis).ifPresent(sentence -> paragraph(out, sentence));
    List<Outcome> failed = Report.failed(analysis);
    if (!failed.isEmpty()) {
      line(out, "", Phrases.plural(failed.size(), "cell") + " failed:");
      failed.forEach(outcome -> line(out, "  ", outcome.cell() + ": " + outcome.reason()));
      out.println();
    }
    int missing = analysis.missing().size();
    if (missing > 0) {
      line(
          out,
          "",
          "This run is partial: " + Phrases.plural(missing, "cell") + " not measured. "
              + (analysis.run().origins().get(0).shard().count() > 1
                  ? "Join the shards with: timerbench report DIR DIR..."
                  : "Continue it with: timerbench run --resume DIR"));
      out.println();
    }
    for (BuildComparison builds : BuildComparison.of(analysis)) {
      line(out, "", builds.title());
      builds.table().print(out);
      paragraph(out, builds.overall());
    }
    out.flush();
  }

  private static void print(PrintWriter out, Analysis analysis, RankingSeries slice) {
    line(out, "", slice.name() + ": ns per event (* fastest, = equal to it, ? undecided)");
    slice
        .table(
            analysis.entrants(),
            (ranking, row) -> Numbers.measured(row.time().mean()) + mark(ranking, row))
        .print(out);
    out.println();
    List<WinnerSummary> standings = WinnerSummary.of(slice);
    for (WinnerSummary standing : standings) {
      if (!standing.handover().isEmpty()) {
        line(out, "    ", standing.handover());
      }
      line(
          out,
          "  ",
          standing.range() + ": "
              + (standing.leaders().isEmpty()
                  ? standing.margin()
                  : Phrases.list(standing.leaders()) + " (" + standing.margin() + ")"));
    }
    if (slice.sweep().isPresent() && slice.hasTimes() && standings.size() == 1) {
      line(out, "    ", "crossovers that change the winner: none shown in range");
    }
    out.println();
  }

  private static String mark(Ranking ranking, CellTime row) {
    if (ranking.isFastest(row)) {
      return "*";
    }
    if (ranking.undecided().contains(row)) {
      return "?";
    }
    return ranking.leaders().contains(row) ? "=" : " ";
  }

  private static void paragraph(PrintWriter out, String text) {
    line(out, "", text);
    out.println();
  }

  public static void line(PrintWriter out, String indent, String text) {
    String hanging = indent + "    ";
    out.println(indent
        + WordUtils.wrap(
            PrintableText.printable(text),
            Table.WIDTH - hanging.length(),
            System.lineSeparator() + hanging,
            true));
  }
}
