package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** Ratios of pairs of times on shared axes, of which a page shows one at a time. */
public record RatioChart(Caption caption, Scale x, Scale y, List<PairCurve> pairs)
    implements Chart {

  /** The first's time over the second's, and where that passes 1. */
  public record PairCurve(String first, String second, Series ratio, List<Mark> crossovers) {}

  @Override
  public Layout layout(int width) {
    List<Series> ratios = pairs.stream().map(PairCurve::ratio).toList();
    DoubleSummaryStatistics across = ratios.stream()
        .flatMap(one -> one.samples().stream())
        .mapToDouble(Sample::x)
        .summaryStatistics();
    Series even = new Series(
        "",
        Style.REFERENCE,
        List.of(new Sample(across.getMin(), 1), new Sample(across.getMax(), 1)));
    CurvePlot plot =
        new CurvePlot(x, y, Stream.concat(ratios.stream(), Stream.of(even)).toList(), width, 250);
    plot.addLine(even, List.of());
    for (PairCurve pair : pairs) {
      List<String> names = List.of(pair.first, pair.second);
      plot.addMarks(pair.crossovers);
      plot.addOverlay(names, (g, area) -> {
        drawSide(g, "Above 1: " + pair.second, area, area.getMinY() + 8);
        drawSide(g, "Below 1: " + pair.first, area, area.getMaxY() - 10);
      });
      plot.addBands(pair.ratio, names);
      plot.addLine(pair.ratio, names);
    }
    return new Layout(plot, plot.fullHeight(), List.of());
  }

  @Override
  public Data data() {
    return Series.data(x, y, pairs.stream().map(PairCurve::ratio).toList());
  }

  private static void drawSide(Graphics2D g, String side, Rectangle2D area, double y) {
    Text.BOLD.drawLeft(
        g, Text.BOLD.fit(side + " is faster", area.getWidth() - 6), area.getMinX() + 6, y);
  }
}
