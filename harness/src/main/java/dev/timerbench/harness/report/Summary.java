package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Analysis;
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
        line(out, "", load.name() + ": " + Verdict.UNRANKED.margin());
        out.println();
      }
      slices.forEach(slice -> print(out, analysis, slice));
    }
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
    out.flush();
  }

  private static void print(PrintWriter out, Analysis analysis, Slice slice) {
    line(out, "", slice.name() + ": ns per event (* fastest, or tied with it)");
    slice
        .table(
            analysis.entrants(),
            (ranking, row) ->
                Numbers.measured(row.time().mean()) + (ranking.leaders().contains(row) ? "*" : " "))
        .print(out);
    out.println();
    List<Verdict> verdicts = Verdict.of(slice);
    for (Verdict verdict : verdicts) {
      if (!verdict.handover().isEmpty()) {
        line(out, "    ", verdict.handover());
      }
      line(
          out,
          "  ",
          verdict.range() + ": "
              + (verdict.leaders().isEmpty()
                  ? verdict.margin()
                  : Words.list(verdict.leaders()) + " (" + verdict.margin() + ")"));
    }
    if (slice.sweep().isPresent() && slice.hasTimes() && verdicts.size() == 1) {
      line(out, "    ", "crossovers that change the winner: none in range");
    }
    out.println();
  }

  private static void line(PrintWriter out, String indent, String text) {
    String hanging = indent + "    ";
    out.println(indent
        + WordUtils.wrap(
            Names.printable(text),
            Table.WIDTH - hanging.length(),
            System.lineSeparator() + hanging,
            true));
  }
}
