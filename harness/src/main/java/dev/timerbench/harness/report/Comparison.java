package dev.timerbench.harness.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Digits;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellChange;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.RegressionGate;
import dev.timerbench.harness.stats.Verdict;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What changed between two runs, for the terminal. */
public final class Comparison {
  private static final int MOST_NAMED = 5;

  private final List<Block> blocks = new ArrayList<>();
  private boolean passes = true;

  /** Compares by each of the experiment's times. The limit, a share, makes a gate of it. */
  public Comparison(Analysis before, Analysis after, List<String> caveats, OptionalDouble limit) {
    List<CellChange> all = CellChange.between(before, after);
    if (all.isEmpty()) {
      throw new InputException(
          "the two runs have no cell in common: the same structure on the same workload, at the same value of each axis");
    }
    blocks.add(
        new Block.Bullets(Stream.of(describe("A", before), describe("B", after), caveats.stream())
            .flatMap(lines -> lines)
            .toList()));
    blocks.addAll(untimed(all.stream().filter(CellChange::isUntimed).toList()));
    for (Metric time : before.experiment().times()) {
      compare(before.by(time), after.by(time), limit);
    }
    if (limit.isPresent() && all.stream().allMatch(change -> change.ratio().isEmpty())) {
      blocks.add(Block.text("Failed: no cell has a time in both runs."));
      passes = false;
    }
  }

  public List<Block> blocks() {
    return blocks;
  }

  public boolean passes() {
    return passes;
  }

  private void compare(Analysis before, Analysis after, OptionalDouble limit) {
    List<CellChange> changes = CellChange.between(before, after).stream()
        .filter(change -> !change.isUntimed())
        .toList();
    if (changes.isEmpty()) {
      return;
    }
    blocks.add(Block.text("Compared: " + before.metric().title()));
    changes.stream()
        .collect(Collectors.groupingBy(
            change -> Phrases.at(change.cell().workload(), change.cell().point()),
            LinkedHashMap::new,
            Collectors.toList()))
        .forEach((point, cells) -> blocks.addAll(List.of(
            Block.heading(point),
            new Table(
                List.of("structure", "A", "B", "B ÷ A", "95% interval", "B is"),
                cells.stream().map(Comparison::cell).toList()))));
    blocks.addAll(overall(changes));
    if (limit.isPresent() && changes.stream().anyMatch(change -> change.ratio().isPresent())) {
      List<Cell> unfinished =
          after.missing().stream().filter(cell -> before.row(cell).isPresent()).toList();
      RegressionGate gate = RegressionGate.of(changes, unfinished, limit.getAsDouble());
      blocks.addAll(verdict(gate, limit.getAsDouble()));
      passes &= gate.passes();
    }
  }

  /** Returns whether a gate passes, and if not, why. */
  private static List<Block> verdict(RegressionGate gate, double limit) {
    String share = Numbers.percent(limit);
    if (gate.passes()) {
      return List.of(Block.text(
          "Passed: B is shown to be at most " + share + " slower, overall and for each structure."
              + (gate.unjudged() == 0
                  ? ""
                  : " Too coarse to judge one by one: " + Phrases.plural(gate.unjudged(), "cell")
                      + ".")));
    }
    return Stream.of(
            list(
                "Failed: slower by more than " + share + ":",
                gate.worse().stream().map(Comparison::part).toList()),
            list(
                "Failed: timed in A, and not in B:",
                gate.lost().stream().map(Cell::toString).toList()),
            list(
                "Failed: the runs are too coarse to judge " + share
                    + " for these. Measure both with more forks, or race the two builds with --plugin:",
                gate.tooCoarse().stream().map(Comparison::part).toList()))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Block> overall(List<CellChange> changes) {
    List<RegressionGate.Part> groups = RegressionGate.groups(changes);
    List<Block> blocks = new ArrayList<>();
    if (groups.size() > 1) {
      blocks.add(new Table(
          List.of("geometric mean", "B ÷ A", "95% interval", "B is"),
          groups.stream()
              .skip(1)
              .map(part -> row(List.of(part.name()), Optional.of(part.ratio())))
              .toList()));
    }
    List<Ratio> ratios =
        changes.stream().flatMap(change -> change.ratio().stream()).toList();
    List<Verdict> verdicts = ratios.stream().map(Ratio::verdict).toList();
    blocks.add(Block.text("Of " + Phrases.plural(ratios.size(), "cell") + " timed in both: "
        + Arrays.stream(Verdict.values())
            .map(verdict -> Collections.frequency(verdicts, verdict) + " " + verdict)
            .collect(joining(", "))
        + "."));
    long measured = ratios.stream().filter(Ratio::hasInterval).count();
    if (!groups.isEmpty()) {
      blocks.add(Block.text("Overall"
          + (measured == 0 || measured == ratios.size()
              ? ""
              : ", over the " + measured + " that have intervals")
          + ", " + Phrases.conclusion("B", groups.getFirst().ratio(), "A")));
    }
    return blocks;
  }

  /** A count has no interval, so it is only said whether it has changed. */
  private static List<Block> untimed(List<CellChange> changes) {
    List<String> differences = changes.stream().flatMap(Comparison::differences).toList();
    if (changes.isEmpty()) {
      return List.of();
    }
    String subject = "In the " + Phrases.plural(changes.size(), "cell") + " without a time, ";
    return differences.isEmpty()
        ? List.of(Block.text(subject + "every figure is the same."))
        : list(subject + "these figures of the first replicate differ:", differences);
  }

  private static Stream<String> differences(CellChange change) {
    Map<String, List<Double>> later = change.after().replicates().getFirst().samples();
    return change.before().replicates().getFirst().samples().entrySet().stream()
        .filter(earlier -> later.containsKey(earlier.getKey())
            && !earlier.getValue().equals(later.get(earlier.getKey())))
        .map(earlier -> change.cell() + ": " + earlier.getKey() + " from "
            + Bounds.plain(Digits.stored(earlier.getValue().getFirst())) + " to "
            + Bounds.plain(
                Digits.stored(requireNonNull(later.get(earlier.getKey())).getFirst())));
  }

  private static List<Block> list(String heading, List<String> items) {
    List<String> shown = new ArrayList<>(items.stream().limit(MOST_NAMED).toList());
    if (items.size() > MOST_NAMED) {
      shown.add("and " + (items.size() - MOST_NAMED) + " more");
    }
    return items.isEmpty() ? List.of() : List.of(Block.heading(heading), new Block.Bullets(shown));
  }

  private static String part(RegressionGate.Part part) {
    return part.name() + ": " + Phrases.withInterval(part.ratio());
  }

  private static Stream<String> describe(String name, Analysis analysis) {
    return Stream.of(
            analysis.run().origins().stream()
                .map(origin -> origin.machine() + "; build " + origin.build())
                .distinct(),
            RunFacts.partial(analysis).stream(),
            RunFacts.disturbance(analysis.run()).stream())
        .flatMap(lines -> lines)
        .map(line -> name + ": " + line);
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
        .orElse(outcome.succeeded() ? "-" : outcome.status().toString());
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
