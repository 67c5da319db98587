package dev.timerbench.harness.experiment.paper.page;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.experiment.paper.claim.Claim;
import dev.timerbench.harness.experiment.paper.claim.HashedClaims;
import dev.timerbench.harness.experiment.paper.claim.HashedVersusHierarchical;
import dev.timerbench.harness.experiment.paper.claim.PaperResults;
import dev.timerbench.harness.experiment.paper.claim.ResetClaims;
import dev.timerbench.harness.report.Samples;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.LineChart;
import dev.timerbench.harness.report.chart.Mark;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.PanelChart;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Style;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.ToDoubleFunction;

/** The page's charts. */
final class ClaimCharts {
  private static final Palette PALETTE =
      new Palette(Arrays.stream(Scheme.values()).map(Scheme::label).toList());

  private ClaimCharts() {}

  /** Plots some counts of work for each scheme, by the names of their series. */
  static Chart work(PaperResults results, String title, SequencedMap<String, Metric> counts) {
    Palette palette = new Palette(counts.keySet());
    return new PanelChart(
        new Caption(
            title,
            "Each panel has its own scale. O(1) is level, O(log n) is a rising straight line, and O(n) curves upward."),
        Scale.log("Pending timers, n", Claim::number)
            .withTicks(List.of(64.0, 256.0, 1024.0, 4096.0, 16_384.0, 65_536.0)),
        Scale.linear("Work", Claim::number),
        Arrays.stream(Scheme.values())
            .map(scheme -> new PanelChart.Panel(
                scheme.title(),
                counts.entrySet().stream()
                    .map(count -> new Series(
                        count.getKey(),
                        palette.style(count.getKey()),
                        samples(results.series(Study.WORK, scheme, count.getValue()))))
                    .toList()))
            .toList());
  }

  static Chart touches(PaperResults results) {
    double at = new HashedVersusHierarchical(results).crossover();
    return new LineChart(
        new Caption(
            "Work per tick as timers grow longer",
            "1024 timers with uniform delays; 256 slots in one ring, or in four levels. Dotted lines are the printed formulas"),
        Scale.log("Mean delay T, in ticks", Claim::number),
        Scale.log("Timers touched per tick", Claim::number),
        List.of(
            series(
                "Scheme 6, counted",
                Scheme.HASHED,
                results.series(Study.TOUCHES, Scheme.HASHED, Count.TOUCHES_PER_TICK)),
            series(
                "Scheme 7, counted",
                Scheme.HIERARCHY,
                results.series(Study.TOUCHES, Scheme.HIERARCHY, Count.TOUCHES_PER_TICK)),
            formula("Scheme 6, n/M (level)", delay -> HashedClaims.N_OVER_M),
            formula("Scheme 7, nm/T (falling)", HashedVersusHierarchical::printedHierarchy)),
        Double.isNaN(at)
            ? List.of()
            : List.of(new Mark("The counts cross near T = " + Claim.number(at), at, at, at)));
  }

  static Chart publishedResets() {
    return resets(
        new Caption("Published: Sun 4/360, NetBSD", "Costello and Varghese, 1995, Table 1"),
        "Seconds",
        series("Sorted list", Scheme.SORTED, ResetClaims.PUBLISHED_LIST),
        series("Hashed wheel", Scheme.HASHED, ResetClaims.PUBLISHED_WHEEL));
  }

  static Chart measuredResets(PaperResults results) {
    return resets(
        new Caption(
            "Measured: timerbench",
            results.analysis().run().origins().getFirst().machine().cpu()
                + ". Bands are 95% intervals"),
        "Milliseconds",
        resetTimes("Sorted list", Scheme.SORTED, results),
        resetTimes("Hashed wheel", Scheme.HASHED, results));
  }

  private static Chart resets(Caption caption, String unit, Series list, Series wheel) {
    return new LineChart(
        caption,
        Scale.linear("Other timers, n", Claim::number),
        Scale.linear(unit + " for 10,000 resets", Claim::number),
        List.of(list, wheel));
  }

  private static Series resetTimes(String name, Scheme scheme, PaperResults results) {
    return new Series(
        name,
        style(scheme),
        results.resetTimes(scheme).entrySet().stream()
            .flatMap(time ->
                Samples.at(time.getKey(), time.getValue().times(Study.RESETS / 1e6)).stream())
            .toList());
  }

  private static Series series(String name, Scheme scheme, Map<Integer, Double> values) {
    return new Series(name, style(scheme), samples(values));
  }

  private static List<Sample> samples(Map<Integer, Double> values) {
    return values.entrySet().stream()
        .map(value -> new Sample(value.getKey(), value.getValue()))
        .toList();
  }

  private static Series formula(String name, ToDoubleFunction<Integer> touches) {
    return new Series(
        name,
        Style.REFERENCE,
        HashedVersusHierarchical.MEAN_DELAYS.stream()
            .map(delay -> new Sample(delay, touches.applyAsDouble(delay)))
            .toList());
  }

  private static Style style(Scheme scheme) {
    return PALETTE.style(scheme.label());
  }
}
