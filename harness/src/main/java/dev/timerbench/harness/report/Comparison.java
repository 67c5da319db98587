package dev.timerbench.harness.report;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.experiment.tape.page.Report;
import dev.timerbench.harness.experiment.tape.page.Summary;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellChange;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.RegressionGate;
import dev.timerbench.harness.stats.Verdict;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What changed between two runs, for the terminal. */
public final class Comparison {
  private static final int MOST_NAMED = 5;

  private Comparison() {}

  public static void print(
      PrintWriter out, Analysis before, Analysis after, List<CellChange> changes) {
    describe(out, "A", before);
    describe(out, "B", after);
    if ((before.run().format() == Run.FIRST_FORMAT) != (after.run().format() == Run.FIRST_FORMAT)) {
      Summary.line(
          out,
          "",
          "One run is from version 0.1.0, whose tapes could lack a rare kind of timer"
              + " and made go-heap revive zombies. A change may come from that.");
    }
    if ((before.run().format() < Run.FIRST_WITH_RACES)
        != (after.run().format() < Run.FIRST_WITH_RACES)) {
      Summary.line(
          out,
          "",
          "Only one run had races, whose code is compiled under other JVM options."
              + " A change may come from that.");
    }
    changes.stream()
        .collect(Collectors.groupingBy(
            change ->
                change.cell().workload() + " at " + Phrases.at(change.cell().point()),
            LinkedHashMap::new,
            Collectors.toList()))
        .forEach((point, cells) -> {
          out.println();
          new Table(
                  List.of(point, "A", "B", "B ÷ A", "95% interval", "B is"),
                  cells.stream().map(Comparison::cell).toList())
              .print(out);
        });
    out.println();
    List<RegressionGate.Part> groups = RegressionGate.groups(changes);
    if (groups.size() > 1) {
      new Table(
              List.of("geometric mean", "B ÷ A", "95% interval", "B is"),
              groups.stream()
                  .skip(1)
                  .map(part -> row(List.of(part.name()), Optional.of(part.ratio())))
                  .toList())
          .print(out);
      out.println();
    }
    List<Verdict> verdicts = changes.stream()
        .flatMap(change -> change.ratio().stream())
        .map(Ratio::verdict)
        .toList();
    Summary.line(
        out,
        "",
        "Of " + Phrases.plural(verdicts.size(), "cell") + " timed in both: "
            + Arrays.stream(Verdict.values())
                .map(verdict -> Collections.frequency(verdicts, verdict) + " " + verdict)
                .collect(joining(", "))
            + ".");
    long measured = changes.stream()
        .flatMap(change -> change.ratio().stream())
        .filter(Ratio::hasInterval)
        .count();
    groups.stream()
        .findFirst()
        .ifPresent(all -> Summary.line(
            out,
            "",
            "Overall"
                + (measured == 0 || measured == verdicts.size()
                    ? ""
                    : ", over the " + measured + " that have intervals")
                + ", " + Phrases.conclusion("B", all.ratio(), "A")));
  }

  /** Prints whether a gate passes, and if not, why. */
  public static void print(PrintWriter out, RegressionGate gate, double limit) {
    String share = Numbers.percent(limit);
    out.println();
    if (gate.passes()) {
      Summary.line(
          out,
          "",
          "Passed: B is shown to be at most " + share + " slower, overall and for each structure."
              + (gate.unjudged() == 0
                  ? ""
                  : " Too coarse to judge one by one: " + Phrases.plural(gate.unjudged(), "cell")
                      + "."));
    }
    list(
        out,
        "Failed: slower by more than " + share + ":",
        gate.worse().stream().map(Comparison::part).toList());
    list(
        out,
        "Failed: timed in A, and not in B:",
        gate.lost().stream().map(Cell::toString).toList());
    list(
        out,
        "Failed: the runs are too coarse to judge " + share
            + " for these. Measure both with more forks, or race the two builds with --plugin:",
        gate.tooCoarse().stream().map(Comparison::part).toList());
  }

  private static void list(PrintWriter out, String heading, List<String> items) {
    if (!items.isEmpty()) {
      Summary.line(out, "", heading);
      items.stream().limit(MOST_NAMED).forEach(item -> Summary.line(out, "  ", item));
      if (items.size() > MOST_NAMED) {
        out.println("  and " + (items.size() - MOST_NAMED) + " more");
      }
    }
  }

  private static String part(RegressionGate.Part part) {
    return part.name() + ": " + Numbers.times(part.ratio().value()) + " ("
        + Phrases.interval(part.ratio().estimate()) + ")";
  }

  private static void describe(PrintWriter out, String name, Analysis analysis) {
    analysis.run().origins().stream()
        .map(origin -> name + ": " + origin.machine() + "; build " + origin.build())
        .distinct()
        .forEach(out::println);
    Report.disturbance(analysis).ifPresent(warning -> Summary.line(out, "", name + ": " + warning));
  }

  private static List<String> cell(CellChange change) {
    return row(
        List.of(
            change.cell().structure(),
            time(change.rowBefore(), change.before()),
            time(change.rowAfter(), change.after())),
        change.ratio());
  }

  private static String time(Optional<CellTime> row, Outcome outcome) {
    return row.map(timed -> Numbers.nanos(timed.time().mean()))
        .orElse(outcome.status().toString());
  }

  private static List<String> row(List<String> start, Optional<Ratio> ratio) {
    Stream<String> end = ratio
        .map(known -> Stream.of(
            Numbers.times(known.value()),
            Phrases.interval(known.estimate()),
            Phrases.verdict(known)))
        .orElseGet(() -> Stream.of("", "", ""));
    return Stream.concat(start.stream(), end).toList();
  }
}
