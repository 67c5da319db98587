package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.record.Digits;
import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/**
 * A bar for each subject, coloured by who leads along an axis, with the crossovers marked on it.
 */
public record RangeChart(Caption caption, Scale x, List<Bar> bars) implements Chart {
  private static final int ROW_HEIGHT = 42;
  private static final int BAR_HEIGHT = 19;

  /** One subject. */
  public record Bar(String name, List<Lead> leads, List<Mark> crossovers) {}

  /** A stretch of a bar. It has the style of the fastest, and names any not shown slower too. */
  public record Lead(List<String> leaders, Style style, double from, double to) {
    String label() {
      return String.join(" or ", leaders);
    }
  }

  @Override
  public Layout layout(int width) {
    ValueAxis names = Plots.labelAxis(bars.stream().map(Bar::name), width * 0.3);
    names.setInverted(true);
    names.setRange(-0.75, bars.size() - 0.6);
    ValueAxis across = Plots.valueAxis(
        x, leads().flatMapToDouble(lead -> DoubleStream.of(lead.from, lead.to)), width * 0.7);
    across.setFixedDimension(Plots.AXIS_HEIGHT);
    XYPlot plot = Plots.applyTheme(new XYPlot(null, across, names, null) {
      @Override
      public void drawAnnotations(Graphics2D g, Rectangle2D area, PlotRenderingInfo info) {
        for (int row = 0; row < bars.size(); row++) {
          drawBar(
              g,
              bars.get(row),
              value -> across.valueToJava2D(value, area, RectangleEdge.BOTTOM),
              names.valueToJava2D(row, area, RectangleEdge.LEFT),
              area);
        }
      }
    });
    plot.setRangeGridlinesVisible(false);
    plot.setInsets(new RectangleInsets(0, 0, 0, 8));
    Map<String, Series> leaders = new TreeMap<>();
    leads()
        .forEach(lead -> leaders.put(
            lead.leaders.getFirst(), new Series(lead.leaders.getFirst(), lead.style, List.of())));
    return new Layout(
        plot,
        bars.size() * ROW_HEIGHT + 15 + Plots.AXIS_HEIGHT,
        List.of(new Legend(List.copyOf(leaders.values()), RectangleEdge.BOTTOM, width)));
  }

  /** A lead that begins at a crossover has that crossover's range. */
  @Override
  public Data data() {
    List<List<?>> rows = new ArrayList<>();
    for (Bar bar : bars) {
      for (Lead lead : bar.leads) {
        Optional<Mark> start =
            bar.crossovers.stream().filter(mark -> mark.at() == lead.from).findFirst();
        rows.add(List.of(
            bar.name,
            lead.label(),
            Digits.stored(lead.from),
            Digits.stored(lead.to),
            start.map(Mark::low).orElse(Double.NaN),
            start.map(Mark::high).orElse(Double.NaN)));
      }
    }
    return new Data(List.of("workload", "leader", "from", "to", "from_low", "from_high"), rows);
  }

  private Stream<Lead> leads() {
    return bars.stream().flatMap(bar -> bar.leads.stream());
  }

  private static void drawBar(
      Graphics2D g, Bar bar, DoubleUnaryOperator across, double y, Rectangle2D area) {
    double top = y - BAR_HEIGHT / 2.0;
    for (Lead lead : bar.leads) {
      double left = across.applyAsDouble(lead.from);
      double length = Math.max(2, across.applyAsDouble(lead.to) - left - 1);
      g.setColor(lead.style.tint(0.45));
      g.fill(new Rectangle2D.Double(left, top, length, BAR_HEIGHT));
      if (Text.PLAIN.width(lead.label()) + 6 < length) {
        Text.PLAIN.drawCentred(g, lead.label(), left + length / 2, y);
      } else if (length > 12) {
        lead.style.drawMarker(g, left + length / 2, y);
      }
    }
    // A label that would meet the one before it moves right.
    double free = area.getMinX();
    for (Mark mark : bar.crossovers) {
      mark.drawRange(g, across, top);
      double length = Text.BOLD.width(mark.label());
      double left = Math.max(
          free, Math.min(area.getMaxX() - length, across.applyAsDouble(mark.at()) - length / 2));
      Text.BOLD.drawLeft(g, mark.label(), left, top - 11);
      free = left + length + 10;
    }
  }
}
