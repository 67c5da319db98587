package dev.timerbench.harness.advice;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.analysis.Ranking;
import dev.timerbench.harness.analysis.Row;
import dev.timerbench.harness.plan.Dial;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.results.Cost;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Prints the answer to a consultation. */
public final class Advice {
  private static final List<Cost> COSTS =
      List.of(Cost.ADVANCE_P99_NS, Cost.ADVANCE_MAX_NS, Cost.BYTES_PER_TIMER);

  private Advice() {}

  /** Prints the ranking, and with their reasons the structures that were ruled out beforehand. */
  public static void print(
      PrintWriter out, Consultation question, Analysis analysis, Map<String, String> ruledOut) {
    Ranking ranking = analysis.ranking(question.stated());
    List<String> leaders = names(ranking.leaders());
    out.println(
        leaders.isEmpty()
            ? "No structure could be timed on this load."
            : "Use " + leaders.get(0) + " for " + Numbers.count(ranking.point().timers())
                + " timers" + tiedWith(leaders) + ".");
    double ownerBytes = ranking.point().get(Dial.OWNER_BYTES);
    out.println(
        ownerBytes == 0
            ? "The structure has the cache to itself: the timers have no owners."
            : "Each event also touches the timer's owner, of " + Numbers.count(ownerBytes)
                + " bytes (--owner-bytes).");
    out.println();
    new Table(
            List.of(
                "structure",
                "ns per event",
                "95% interval",
                "margin",
                "advance p99",
                "longest advance",
                "per timer"),
            ranking.rows().stream().map(row -> cells(row, ranking)).toList())
        .print(out);
    out.println();
    ruledOut.forEach((structure, reason) -> out.println("Ruled out: " + structure + ": " + reason));
    ranking
        .leftOut()
        .forEach(outcome -> out.println("Not timed: " + outcome.cell().structure() + ": "
            + outcome.status() + ", " + outcome.reason()));
    if (!leaders.isEmpty()) {
      out.println();
      out.println("At a tenth of the load"
          + verdict(leaders.get(0), question.tenth().map(analysis::ranking)));
      out.println("At ten times the load"
          + verdict(leaders.get(0), question.tenfold().map(analysis::ranking)));
    }
    out.println();
  }

  private static List<String> cells(Row row, Ranking ranking) {
    String margin = row.equals(ranking.rows().get(0))
        ? "fastest"
        : Numbers.times(ranking.slowdown(row)) + (ranking.leaders().contains(row) ? " (tied)" : "");
    return Stream.concat(
            Stream.of(
                row.structure(),
                Numbers.measured(row.time().mean()),
                Numbers.measured(row.time().low()) + "-"
                    + Numbers.measured(row.time().high()),
                margin),
            COSTS.stream()
                .map(
                    cost -> Numbers.of(cost, row.outcome().costs().getOrDefault(cost, Double.NaN))))
        .toList();
  }

  private static String verdict(String winner, Optional<Ranking> measured) {
    if (measured.isEmpty()) {
      return ": not measured, as that is beyond the limits on size.";
    }
    Ranking ranking = measured.get();
    String at = " (" + Numbers.count(ranking.point().timers()) + " timers, "
        + ranking.rows().size() + " structures timed): ";
    Optional<Row> row = ranking.row(winner);
    if (row.isEmpty()) {
      return at + "unknown, as " + winner + " could not be timed.";
    }
    if (ranking.leaders().contains(row.get())) {
      return at + winner + " holds" + (ranking.leaders().size() > 1 ? ", in a tie." : ".");
    }
    return at + ranking.rows().get(0).structure() + " takes over; " + winner + " takes "
        + Numbers.times(ranking.slowdown(row.get())) + " as long.";
  }

  private static String tiedWith(List<String> leaders) {
    return leaders.size() == 1
        ? ""
        : ", or " + String.join(" or ", leaders.subList(1, leaders.size()))
            + ": they are tied within the noise";
  }

  private static List<String> names(List<Row> rows) {
    return rows.stream().map(Row::structure).toList();
  }
}
