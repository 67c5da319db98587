package dev.timerbench.harness.advice;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.experiment.tape.page.CostFigures;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.RunFacts;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which structure suits a load, from a race of those that meet the user's needs. */
public final class StructureAdvice implements Advice {
  private static final List<Cost> COSTS =
      List.of(Cost.ADVANCE_P99_NS, Cost.ADVANCE_MAX_NS, Cost.BYTES_PER_TIMER);

  private final AdviceQuery question;
  private final Candidates candidates;

  public StructureAdvice(AdviceQuery question, Requirements stated, Planner planner) {
    this.question = question;
    candidates = new Candidates(question, stated, planner);
  }

  @Override
  public Plan plan() {
    return candidates.plan();
  }

  @Override
  public void measure(Session session) {
    question.measure(session);
  }

  @Override
  public Optional<String> snippet(Analysis analysis) {
    return choice(analysis.ranking(question.stated()))
        .flatMap(row -> candidates.snippet(row.structure()));
  }

  private Optional<CellTime> choice(Ranking ranking) {
    return ranking.rows().isEmpty()
        ? Optional.empty()
        : Optional.of(Caveats.fewest(ranking, row -> candidates.caveats(row.structure())));
  }

  private void printChoice(PrintWriter out, Ranking ranking, CellTime choice) {
    String at = " for " + Numbers.count(ranking.point().timers()) + " timers.";
    String fastest = ranking.rows().getFirst().structure();
    if (ranking.undecided().stream().anyMatch(row -> !ranking.ratio(row).hasInterval())) {
      out.println("No verdict" + at + " So far " + fastest + " is fastest; give it more --time.");
    } else if (ranking.isFastest(choice)) {
      out.println("Use " + fastest + at + rivals(ranking));
    } else {
      out.println("Use " + choice.structure() + at + " It is not shown to be slower than " + fastest
          + ", and has fewer caveats.");
    }
    List<String> caveats = candidates.caveats(choice.structure());
    out.println(
        caveats.isEmpty()
            ? "It takes any delay, and fires on time and in order."
            : "It " + Phrases.list(caveats) + ".");

    CellTime rival = ranking.row("binary-heap").orElse(ranking.rows().getLast());
    out.println("At this load it takes " + candidates.shareOfACore(choice) + " of a core"
        + (rival.cell().equals(choice.cell())
            ? ""
            : ", against " + candidates.shareOfACore(rival) + " for " + rival.structure())
        + ".");
  }

  /** Prints the ranking, and with their reasons the structures that were ruled out beforehand. */
  @Override
  public void print(PrintWriter out, Analysis analysis) {
    Ranking ranking = analysis.ranking(question.stated());
    Optional<CellTime> choice = choice(ranking);
    choice.ifPresentOrElse(
        row -> printChoice(out, ranking, row),
        () -> out.println("No structure could be timed on this load."));
    double ownerBytes = ranking.point().get(WorkloadAxis.OWNER_BYTES);
    out.println(
        ownerBytes == 0
            ? "The structure has the cache to itself: the timers have no owners."
            : "Each event also touches the timer's owner, of " + Numbers.count(ownerBytes)
                + " bytes (--owner-bytes).");
    out.println();
    new Table(
            List.of(
                "structure", "ns/event", "margin", "verdict", "p99 pause", "longest", "per timer"),
            ranking.rows().stream().map(row -> cells(row, ranking)).toList())
        .print(out);
    if (ranking.rows().stream().skip(1).anyMatch(row -> !ranking.ratio(row).hasInterval())) {
      out.println(
          "A margin without ± has too few replicates for an interval, and so for a verdict.");
    }
    out.println();
    RunFacts.disturbance(analysis.run()).ifPresent(out::println);
    candidates
        .ruledOut()
        .forEach((structure, reason) -> out.println("Ruled out: " + structure + ": " + reason));
    ranking
        .leftOut()
        .forEach(outcome -> out.println("Not timed: " + outcome.cell().structure() + ": "
            + outcome.status() + ", " + outcome.reason()));
    if (choice.isPresent()) {
      out.println();
      out.println("At a tenth of the load"
          + verdict(choice.get().structure(), question.tenth().map(analysis::ranking)));
      out.println("At ten times the load"
          + verdict(choice.get().structure(), question.tenfold().map(analysis::ranking)));
    }
    out.println();
  }

  private static List<String> cells(CellTime row, Ranking ranking) {
    boolean fastest = ranking.isFastest(row);
    return Stream.concat(
            Stream.of(
                row.structure(),
                Numbers.measured(row.time().mean()),
                fastest ? "" : Phrases.ratio(ranking.ratio(row)),
                fastest ? "fastest" : ranking.ratio(row).verdict().toString()),
            COSTS.stream().map(cost -> CostFigures.format(cost, CostFigures.value(row, cost))))
        .toList();
  }

  private static String verdict(String winner, Optional<Ranking> measured) {
    if (measured.isEmpty()) {
      return ": not measured, as that is beyond the limits on size.";
    }
    Ranking ranking = measured.get();
    String at = " (" + Numbers.count(ranking.point().timers()) + " timers, "
        + ranking.rows().size() + " structures timed): ";
    Optional<CellTime> row = ranking.row(winner);
    if (row.isEmpty()) {
      return at + "unknown, as " + winner + " could not be timed.";
    }
    if (ranking.isFastest(row.get())) {
      return at + winner + " holds." + rivals(ranking);
    }
    Ratio ratio = ranking.ratio(row.get());
    String fastest = ranking.rows().getFirst().structure();
    return at
        + switch (ratio.verdict()) {
          case SLOWER ->
            fastest + " takes over; " + winner + " takes " + Phrases.ratio(ratio) + " as long.";
          case EQUAL -> winner + " holds, equal to " + fastest + ".";
          case UNDECIDED, FASTER ->
            "undecided between " + winner + " and " + fastest + ": "
                + Phrases.detectable(List.of(ratio)) + ".";
        };
  }

  /** Names the rivals that the fastest is not shown to beat. */
  private static String rivals(Ranking ranking) {
    List<CellTime> undecided = ranking.undecided();
    List<CellTime> equal = ranking.leaders().stream()
        .skip(1)
        .filter(row -> !undecided.contains(row))
        .toList();
    return (equal.isEmpty()
            ? ""
            : " Equal to it within " + Numbers.percent(Verdict.TOLERANCE) + ": "
                + Phrases.list(names(equal)) + ".")
        + (undecided.isEmpty()
            ? ""
            : " Undecided against " + Phrases.list(names(undecided)) + ": "
                + Phrases.detectable(undecided.stream().map(ranking::ratio).toList()) + ".");
  }

  private static List<String> names(List<CellTime> rows) {
    return rows.stream().map(CellTime::structure).toList();
  }
}
