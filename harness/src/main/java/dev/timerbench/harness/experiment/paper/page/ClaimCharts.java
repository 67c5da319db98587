package dev.timerbench.harness.experiment.paper.page;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Routine;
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
import dev.timerbench.harness.report.chart.LineChart.Mark;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Style;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The page's charts. */
final class ClaimCharts {
  private static final Palette PALETTE =
      new Palette(Arrays.stream(Scheme.values()).map(Scheme::label).toList());

  private ClaimCharts() {}

  static Chart work(PaperResults results, Routine routine) {
    String name = routine.name().toLowerCase(Locale.ROOT);
    List<Series> series = Arrays.stream(Scheme.values())
        .map(scheme -> series(
            scheme.title(),
            scheme,
            results.series(Study.WORK, scheme, routine.meanWork()),
            work -> 1 + work))
        .toList();
    return new LineChart(
        new Caption(
            "Mean work of a " + name,
            "Counted on uniform delays: the table's work, plus 1 for the call itself"),
        Scale.log("Pending timers, n", Claim::number)
            .withTicks(List.of(16.0, 64.0, 256.0, 1024.0, 4096.0, 16_384.0, 65_536.0)),
        Scale.log("Units of work", Claim::number),
        series);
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
                results.series(Study.TOUCHES, Scheme.HASHED, Count.TOUCHES_PER_TICK),
                touches -> touches),
            series(
                "Scheme 7, counted",
                Scheme.HIERARCHY,
                results.series(Study.TOUCHES, Scheme.HIERARCHY, Count.TOUCHES_PER_TICK),
                touches -> touches),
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
        series("Sorted list", Scheme.SORTED, ResetClaims.PUBLISHED_LIST, seconds -> seconds),
        series("Hashed wheel", Scheme.HASHED, ResetClaims.PUBLISHED_WHEEL, seconds -> seconds));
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

  private static Series series(
      String name, Scheme scheme, Map<Integer, Double> values, DoubleUnaryOperator y) {
    return new Series(
        name,
        style(scheme),
        values.entrySet().stream()
            .map(value -> new Sample(value.getKey(), y.applyAsDouble(value.getValue())))
            .toList());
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
