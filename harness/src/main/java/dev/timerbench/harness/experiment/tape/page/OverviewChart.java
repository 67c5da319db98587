package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.RangeChart;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Curve;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.WinnerRange;
import java.util.ArrayList;
import java.util.List;

/** A whole run in one picture: who leads where, and the crossovers. */
final class OverviewChart {
  private OverviewChart() {}

  static Block of(OverviewSweeps overview, TapeCharts charts) {
    Palette palette = overview.byFamily()
        ? new Palette(overview.sweeps().stream()
            .flatMap(sweep -> sweep.curves().stream())
            .map(Curve::structure)
            .toList())
        : charts.palette();
    Caption caption = new Caption(
        overview.byFamily()
            ? "Which family of timer structures is fastest"
            : "Which structure is fastest",
        "By time per event. A dot is a crossover, and its bracket the range in which it lies. A lead lasts until a rival is shown to be faster."
            + (overview.byFamily() ? " A family is timed by its fastest member at each point." : "")
            + (overview.outsiders().isEmpty()
                ? ""
                : " In no family, and left out: " + Phrases.list(overview.outsiders()) + ".")
            + TapeCharts.lateLeaders(
                overview.sweeps().stream().flatMap(sweep -> sweep.grid().stream())));
    return Block.chart(PageChart.wide(
        "overview",
        new RangeChart(
            caption,
            charts.scale(overview.axis()),
            overview.sweeps().stream().map(sweep -> bar(sweep, palette)).toList())));
  }

  /** Where no crossover is shown, the lead passes halfway between two points, with no mark. */
  private static RangeChart.Bar bar(Sweep sweep, Palette palette) {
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
              .orElse(Axis.halfway(sweep.axis(), range.to(), ranges.get(i + 1).from()));
      leads.add(new RangeChart.Lead(
          range.leaders(), palette.style(range.leaders().getFirst()), from, to));
      from = to;
    }
    return new RangeChart.Bar(
        Phrases.at(sweep.load().name(), sweep.held()),
        leads,
        sweep.winnerChanges().stream()
            .map(change -> TapeCharts.mark(Phrases.place(sweep.axis(), change), change))
            .toList());
  }
}
