package dev.timerbench.harness.experiment.tape.page;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.RangeChart;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.WinnerRange;
import dev.timerbench.structures.Family;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A whole run in a picture and a few sentences: who leads where, and the crossovers. Families
 * compete, each by its fastest member at a point; in a run without two families, the structures do.
 */
final class Overview {
  private final Analysis analysis;
  private final Map<String, String> familyOf = new HashMap<>();
  private final boolean byFamily;
  private final List<Sweep> sweeps;

  Overview(Analysis analysis) {
    this.analysis = analysis;
    analysis.entrants().stream()
        .filter(entrant -> entrant.family() != Family.OTHER)
        .forEach(entrant ->
            familyOf.put(entrant.label(), entrant.family().name().toLowerCase(Locale.ROOT)));
    byFamily = Set.copyOf(familyOf.values()).size() > 1;
    List<Sweep> all = analysis.run().plan().loads().stream()
        .flatMap(load -> GridSlice.main(analysis, load).stream())
        .flatMap(slice -> slice.sweep().stream())
        .map(sweep -> byFamily ? sweep.grouped(familyOf) : sweep)
        .filter(sweep -> sweep.curves().size() > 1)
        .toList();
    sweeps = all.stream()
        .filter(sweep ->
            sweep.axis().equals(all.getFirst().axis()) && !sweep.winnerRanges().isEmpty())
        .toList();
  }

  List<Block> sentences() {
    return Stream.concat(leads().stream(), closestToFastest().stream())
        .map(Block::conclusion)
        .toList();
  }

  Optional<Block> picture(TapeCharts charts) {
    if (sweeps.isEmpty()) {
      return Optional.empty();
    }
    Palette palette = byFamily ? new Palette(familyOf.values()) : charts.palette();
    List<String> others = analysis.entrants().stream()
        .map(Entrant::label)
        .filter(label -> !familyOf.containsKey(label))
        .toList();
    Caption caption = new Caption(
        byFamily ? "Which family of timer structures is fastest" : "Which structure is fastest",
        "By time per event. A dot is a crossover, and its bracket the range in which it lies."
            + (byFamily ? " A family is timed by its fastest member at each point." : "")
            + (byFamily && !others.isEmpty()
                ? " In no family: " + Phrases.list(others) + "."
                : ""));
    return Optional.of(Block.chart(PageChart.wide(
        "overview",
        new RangeChart(
            caption,
            charts.scale(axis()),
            sweeps.stream().map(sweep -> bar(sweep, palette)).toList()))));
  }

  private Axis axis() {
    return sweeps.getFirst().axis();
  }

  /** Where no crossover is shown, the lead passes halfway between two points, with no mark. */
  private RangeChart.Bar bar(Sweep sweep, Palette palette) {
    List<WinnerRange> ranges = sweep.winnerRanges();
    List<RangeChart.Lead> leads = new ArrayList<>();
    double from = ranges.getFirst().from();
    for (int i = 0; i < ranges.size(); i++) {
      WinnerRange range = ranges.get(i);
      double to = i + 1 == ranges.size()
          ? range.to()
          : sweep
              .handover(range, ranges.get(i + 1))
              .map(Crossover::estimate)
              .orElse(Axis.halfway(axis(), range.to(), ranges.get(i + 1).from()));
      leads.add(new RangeChart.Lead(
          range.leaders(), palette.style(range.leaders().getFirst()), from, to));
      from = to;
    }
    return new RangeChart.Bar(
        Phrases.at(sweep.load().name(), sweep.held()),
        leads,
        sweep.winnerChanges().stream()
            .map(change -> TapeCharts.mark(Phrases.place(axis(), change), change))
            .toList());
  }

  private Optional<String> leads() {
    if (sweeps.isEmpty()) {
      return Optional.empty();
    }
    double first = sweeps.stream()
        .mapToDouble(sweep -> sweep.winnerRanges().getFirst().from())
        .min()
        .orElseThrow();
    double last = sweeps.stream()
        .mapToDouble(sweep -> sweep.winnerRanges().getLast().to())
        .max()
        .orElseThrow();
    return Optional.of((byFamily ? "Among the families, " : "") + leaderAt(first) + ", and "
        + leaderAt(last) + ". " + crossovers());
  }

  /** Like "a heap leads at 1 timer on 9 of 10 workloads". */
  private String leaderAt(double value) {
    Map<String, Long> counts = sweeps.stream()
        .flatMap(sweep -> sweep.winnerRanges().stream())
        .filter(range -> range.from() <= value && value <= range.to())
        .collect(groupingBy(
            range -> range.leaders().stream().sorted().map(this::name).collect(joining(" or ")),
            TreeMap::new,
            counting()));
    var most = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
    return most.getKey() + " leads at " + Phrases.at(axis(), value) + onHowMany(most.getValue());
  }

  private String onHowMany(long count) {
    String noun =
        sweeps.stream().map(Sweep::load).distinct().count() < sweeps.size() ? "sweep" : "workload";
    return sweeps.size() == 1 ? "" : " on " + count + " of " + Phrases.plural(sweeps.size(), noun);
  }

  /** Tells of the rival that takes the lead most often. */
  private String crossovers() {
    Map<String, List<Crossover>> byWinner = sweeps.stream()
        .flatMap(sweep -> {
          Set<String> seen = new HashSet<>();
          return sweep.winnerChanges().stream().filter(change -> seen.add(change.fasterAbove()));
        })
        .collect(groupingBy(Crossover::fasterAbove, TreeMap::new, toList()));
    return byWinner.values().stream()
        .max(Comparator.comparingInt(List::size))
        .map(changes -> {
          Crossover earliest =
              Collections.min(changes, Comparator.comparingDouble(Crossover::estimate));
          Crossover latest =
              Collections.max(changes, Comparator.comparingDouble(Crossover::estimate));
          return (byFamily ? "A " : "") + earliest.fasterAbove() + " takes the lead"
              + onHowMany(changes.size())
              + (changes.size() == 1
                  ? " at " + Phrases.place(axis(), earliest) + " " + Phrases.noun(axis())
                  : ", between about " + Phrases.estimate(axis(), earliest) + " and "
                      + Phrases.estimate(axis(), latest) + " " + Phrases.noun(axis()))
              + ".";
        })
        .orElse("No crossover changes the lead.");
  }

  private String name(String rival) {
    return byFamily ? "a " + rival : rival;
  }

  /** Names the one structure to take if the load is not known. */
  private Optional<String> closestToFastest() {
    List<Ranking> points =
        analysis.rankings().stream().filter(point -> point.rows().size() > 1).toList();
    if (points.size() < 2) {
      return points.stream()
          .findFirst()
          .map(only -> Phrases.conclusion(
              "The runner-up, " + only.rows().get(1).structure() + ",",
              only.ratio(only.rows().get(1)),
              only.rows().getFirst().structure()));
    }
    return analysis.entrants().stream()
        .map(Entrant::label)
        .filter(label -> points.stream().allMatch(point -> point.row(label).isPresent()))
        .min(Comparator.comparingDouble(label -> overall(points, label).value()))
        .map(label -> {
          Ranking worst = Collections.max(
              points, Comparator.comparingDouble(point -> behind(point, label).value()));
          String all = Phrases.plural(points.size(), "point");
          return worst.isFastest(worst.row(label).orElseThrow())
              ? label + " has the lowest time at all " + all + "."
              : "If one structure must serve at all %s, %s stays closest to the fastest: it takes %s as long on average, and %s at worst (%s)."
                  .formatted(
                      all,
                      label,
                      Phrases.ratio(overall(points, label)),
                      Phrases.ratio(behind(worst, label)),
                      Phrases.at(worst.load().name(), worst.point()));
        });
  }

  private static Ratio overall(List<Ranking> points, String structure) {
    return Ratio.overall(points.stream().map(point -> behind(point, structure)).toList());
  }

  private static Ratio behind(Ranking point, String structure) {
    return point.ratio(point.row(structure).orElseThrow());
  }
}
