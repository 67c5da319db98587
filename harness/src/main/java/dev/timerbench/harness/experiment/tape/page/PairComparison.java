package dev.timerbench.harness.experiment.tape.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.Samples;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.Mark;
import dev.timerbench.harness.report.chart.RatioChart;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Curve;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Every pair of structures on one slice: their ratio, and their crossover or why there is none. */
record PairComparison(Analysis analysis, GridSlice slice, TapeCharts charts) {
  /** Pairs share a chart with those about as far apart, so that a close pair is not drawn flat. */
  private static final List<Double> REACHES = List.of(2.0, 5.0);

  /** The first's time over the second's, at each point where both have one. */
  private record Compared(
      String first, String second, NavigableMap<Double, Ratio> ratios, List<Crossover> crossovers) {

    boolean has(String structure) {
      return first.equals(structure) || second.equals(structure);
    }

    long reach() {
      return REACHES.stream()
          .filter(reach -> ratios.values().stream()
              .map(Ratio::estimate)
              .flatMap(ratio -> Stream.of(ratio.low(), ratio.mean(), ratio.high()))
              .anyMatch(value -> value > reach || value < 1 / reach))
          .count();
    }
  }

  /** Returns nothing for a single structure. */
  Optional<Block> picker() {
    List<String> names = analysis.entrants().stream().map(Entrant::label).toList();
    List<Compared> pairs = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      for (String later : names.subList(i + 1, names.size())) {
        pairs.add(compare(later, names.get(i)));
      }
    }
    return opening(pairs)
        .map(first -> new Block.PairPicker(
            names, new Pair(first.first, first.second), charts(first, pairs), table(pairs)));
  }

  /** Prefers the last point's winner against the plain heap. */
  private Optional<Compared> opening(List<Compared> pairs) {
    List<String> wanted = Stream.concat(
            slice.grid().getLast().rows().stream().limit(1).map(CellTime::structure),
            Stream.of(Entrant.BASELINE))
        .toList();
    return pairs.stream()
        .max(Comparator.comparingLong(pair ->
            pair.ratios.isEmpty() ? -1 : wanted.stream().filter(pair::has).count()));
  }

  private Compared compare(String first, String second) {
    Curve a = slice.curve(first);
    Curve b = slice.curve(second);
    return new Compared(first, second, a.over(b), Crossover.between(a, b, slice.axis()));
  }

  private List<PageChart> charts(Compared first, List<Compared> pairs) {
    if (slice.sweep().isEmpty() || first.ratios.isEmpty()) {
      return List.of();
    }
    Collection<List<Compared>> rest = pairs.stream()
        .filter(pair -> !pair.equals(first) && !pair.ratios.isEmpty())
        .collect(groupingBy(Compared::reach, TreeMap::new, toList()))
        .values();
    return Stream.concat(
            Stream.of(PageChart.narrow("ratio " + slice.name(), chart(List.of(first)))),
            rest.stream().map(group -> PageChart.narrow("", chart(group))))
        .toList();
  }

  private Chart chart(List<Compared> pairs) {
    return new RatioChart(
        new Caption(
            slice.name() + ": the ratio of two times",
            "The band is its 95% interval, where there is one."),
        charts.scale(slice.axis()),
        Scale.log("Ratio", Numbers::times),
        pairs.stream()
            .map(pair -> new RatioChart.PairCurve(
                pair.first,
                pair.second,
                new Series(
                    Block.PairPicker.label(pair.first, pair.second),
                    charts.palette().style(pair.first),
                    pair.ratios.entrySet().stream()
                        .flatMap(at -> Samples.at(at.getKey(), at.getValue().estimate()).stream())
                        .toList()),
                pair.crossovers.stream()
                    .map(one -> new Mark(
                        "Crossover at " + Phrases.place(slice.axis(), one),
                        one.estimate(),
                        one.low(),
                        one.high(),
                        List.of(pair.first, pair.second)))
                    .toList()))
            .toList());
  }

  private Table table(List<Compared> pairs) {
    return new Table(
        Stream.concat(
                Stream.of("Ratio of times", "Crossover"), slice.grid().stream().map(slice::label))
            .toList(),
        pairs.stream()
            .map(pair -> Stream.concat(
                    Stream.of(Block.PairPicker.label(pair.first, pair.second), crossover(pair)),
                    slice.grid().stream()
                        .map(point -> Optional.ofNullable(
                                pair.ratios.get(point.point().get(slice.axis())))
                            .map(Phrases::ratio)
                            .orElse("-")))
                .toList())
            .toList());
  }

  private String crossover(Compared pair) {
    if (!pair.crossovers.isEmpty()) {
      return pair.crossovers.stream()
          .map(one -> Phrases.overtakes(slice.axis(), one))
          .collect(joining("; "));
    }
    if (pair.ratios.isEmpty()) {
      return "None: they have no time at the same point";
    }
    boolean firstWins = !Verdict.FASTER.pointsIn(pair.ratios).isEmpty();
    List<Double> wins = (firstWins ? Verdict.FASTER : Verdict.SLOWER).pointsIn(pair.ratios);
    String winner = firstWins ? pair.first : pair.second;
    if (wins.size() == pair.ratios.size()) {
      return "None: " + winner + " is faster wherever both have a time";
    }
    List<String> parts = new ArrayList<>();
    List<Double> undecided = Verdict.UNDECIDED.pointsIn(pair.ratios);
    List<Double> tooFew = undecided.stream()
        .filter(at -> !requireNonNull(pair.ratios.get(at)).hasInterval())
        .toList();
    addPart(parts, winner + " is faster", wins);
    addPart(parts, "equal", Verdict.EQUAL.pointsIn(pair.ratios));
    addPart(
        parts,
        "undecided",
        undecided.stream().filter(at -> !tooFew.contains(at)).toList());
    addPart(parts, "too few replicates to judge", tooFew);
    return "None shown: " + String.join("; ", parts);
  }

  private void addPart(List<String> parts, String what, List<Double> points) {
    if (!points.isEmpty()) {
      parts.add(what + " at "
          + Phrases.list(points.stream().map(at -> Numbers.on(slice.axis(), at)).toList()));
    }
  }
}
