package dev.timerbench.harness.experiment.paper.page;

import dev.timerbench.harness.experiment.paper.claim.Claim;
import dev.timerbench.harness.experiment.paper.claim.Counts;
import dev.timerbench.harness.experiment.paper.claim.HashedVersusHierarchical;
import dev.timerbench.harness.experiment.paper.claim.HashedVersusHierarchical.Bout;
import dev.timerbench.harness.experiment.paper.claim.ResetClaims;
import dev.timerbench.harness.experiment.paper.measure.ResetWorkload;
import dev.timerbench.harness.experiment.paper.measure.Routine;
import dev.timerbench.harness.experiment.paper.measure.Scheme;
import dev.timerbench.harness.experiment.paper.time.Times;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.LineChart;
import dev.timerbench.harness.report.chart.LineChart.Mark;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The page's charts. */
final class ClaimCharts {
  private static final Palette PALETTE =
      new Palette(Arrays.stream(Scheme.values()).map(ClaimCharts::styleName).toList());

  private ClaimCharts() {}

  static Chart work(Counts counts, Routine routine) {
    String name = routine.name().toLowerCase(Locale.ROOT);
    List<Series> series = new ArrayList<>();
    counts
        .costs()
        .forEach((scheme, costs) ->
            series.add(series(scheme.title(), scheme, costs.mean(routine), work -> 1 + work)));
    return new LineChart(
        new Caption(
            "Mean work of a " + name,
            "Counted on uniform delays: the table's work, plus 1 for the call itself"),
        Scale.log("Pending timers, n", Claim::number)
            .withTicks(List.of(16.0, 64.0, 256.0, 1024.0, 4096.0, 16_384.0, 65_536.0)),
        Scale.log("Units of work", Claim::number),
        series);
  }

  static Chart rivalry(HashedVersusHierarchical rivalry) {
    double at = rivalry.crossover();
    return new LineChart(
        new Caption(
            "Work per tick as timers grow longer",
            "1024 timers with uniform delays; 256 slots in one ring, or in four levels. Dotted lines are the printed formulas"),
        Scale.log("Mean delay T, in ticks", Claim::number),
        Scale.log("Timers touched per tick", Claim::number),
        List.of(
            bouts(
                "Scheme 6, counted",
                style(Scheme.HASHED),
                rivalry,
                bout -> bout.hashed().touchesPerTick()),
            bouts(
                "Scheme 7, counted",
                style(Scheme.HIERARCHY),
                rivalry,
                bout -> bout.hierarchy().touchesPerTick()),
            bouts("Scheme 6, n/M (level)", Style.REFERENCE, rivalry, Bout::printedHashed),
            bouts("Scheme 7, nm/T (falling)", Style.REFERENCE, rivalry, Bout::printedHierarchy)),
        Double.isNaN(at)
            ? List.of()
            : List.of(new Mark("The counts cross near T = " + Claim.number(at), at, at, at)));
  }

  static Chart publishedResets() {
    return resets(
        new Caption("Published: Sun 4/360, NetBSD", "Costello and Varghese, 1995, Table 1"),
        "Seconds",
        ResetClaims.PUBLISHED_LIST,
        ResetClaims.PUBLISHED_WHEEL,
        seconds -> seconds);
  }

  static Chart measuredResets(Times times) {
    return resets(
        new Caption("Measured: timerbench", times.machine().cpu()),
        "Milliseconds",
        times.listResets(),
        times.wheelResets(),
        nanos -> nanos * ResetWorkload.PER_SAMPLE / 1e6);
  }

  private static Chart resets(
      Caption caption,
      String unit,
      Map<Integer, Double> list,
      Map<Integer, Double> wheel,
      DoubleUnaryOperator toUnit) {
    return new LineChart(
        caption,
        Scale.linear("Other timers, n", Claim::number),
        Scale.linear(unit + " for 10,000 resets", Claim::number),
        List.of(
            series("Sorted list", Scheme.SORTED, list, toUnit),
            series("Hashed wheel", Scheme.HASHED, wheel, toUnit)));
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

  private static Series bouts(
      String name, Style style, HashedVersusHierarchical rivalry, ToDoubleFunction<Bout> y) {
    return new Series(
        name,
        style,
        rivalry.bouts.stream()
            .map(bout -> new Sample(bout.meanDelay(), y.applyAsDouble(bout)))
            .toList());
  }

  private static Style style(Scheme scheme) {
    return PALETTE.style(styleName(scheme));
  }

  private static String styleName(Scheme scheme) {
    return scheme == Scheme.SORTED_BUCKETS ? scheme.structure + ":sorted=true" : scheme.structure;
  }
}
