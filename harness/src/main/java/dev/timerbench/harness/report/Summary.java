package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Ranking;
import dev.timerbench.harness.analysis.Row;
import dev.timerbench.harness.chart.Names;
import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.results.Outcome;
import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** A run's answer for the terminal. */
public final class Summary {
  private Summary() {}

  public static void print(PrintWriter out, Analysis analysis) {
    for (Load load : analysis.run().plan().loads()) {
      List<Slice> slices = Slice.main(analysis, load);
      if (slices.isEmpty() && analysis.run().origins().get(0).shard().count() == 1) {
        line(out, "", load.name() + ": " + Standing.UNRANKED.margin());
        out.println();
      }
      slices.forEach(slice -> print(out, analysis, slice));
    }
    Report.precision(analysis).ifPresent(sentence -> paragraph(out, sentence));
    Report.disturbance(analysis).ifPresent(sentence -> paragraph(out, sentence));
    List<Outcome> failed = Report.failed(analysis);
    if (!failed.isEmpty()) {
      line(out, "", Words.plural(failed.size(), "cell") + " failed:");
      failed.forEach(outcome -> line(out, "  ", outcome.cell() + ": " + outcome.reason()));
      out.println();
    }
    int missing = analysis.missing().size();
    if (missing > 0) {
      line(
          out,
          "",
          "This run is partial: " + Words.plural(missing, "cell") + " not measured. "
              + (analysis.run().origins().get(0).shard().count() > 1
                  ? "Join the shards with: timerbench report DIR DIR..."
                  : "Continue it with: timerbench run --resume DIR"));
      out.println();
    }
    for (Builds builds : Builds.of(analysis)) {
      line(out, "", builds.title());
      builds.table().print(out);
      paragraph(out, builds.overall());
    }
    out.flush();
  }

  private static void print(PrintWriter out, Analysis analysis, Slice slice) {
    line(out, "", slice.name() + ": ns per event (* fastest, = equal to it, ? undecided)");
    slice
        .table(
            analysis.entrants(),
            (ranking, row) -> Numbers.measured(row.time().mean()) + mark(ranking, row))
        .print(out);
    out.println();
    List<Standing> standings = Standing.of(slice);
    for (Standing standing : standings) {
      if (!standing.handover().isEmpty()) {
        line(out, "    ", standing.handover());
      }
      line(
          out,
          "  ",
          standing.range() + ": "
              + (standing.leaders().isEmpty()
                  ? standing.margin()
                  : Words.list(standing.leaders()) + " (" + standing.margin() + ")"));
    }
    if (slice.sweep().isPresent() && slice.hasTimes() && standings.size() == 1) {
      line(out, "    ", "crossovers that change the winner: none shown in range");
    }
    out.println();
  }

  private static String mark(Ranking ranking, Row row) {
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

  static void line(PrintWriter out, String indent, String text) {
    String hanging = indent + "    ";
    out.println(indent
        + WordUtils.wrap(
            Names.printable(text),
            Table.WIDTH - hanging.length(),
            System.lineSeparator() + hanging,
            true));
  }
}
