package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Series.Sample;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;

/** Values with their intervals, one a row, in the order given. */
public record DotChart(Caption caption, Scale scale, List<Dot> dots) implements Chart {
  private static final int ROW_HEIGHT = 22;

  /** One row. */
  public record Dot(String name, Style style, double value, double low, double high) {}

  @Override
  public Layout layout(int width) {
    ValueAxis names = Plots.labelAxis(dots.stream().map(Dot::name), width * 0.42);
    ValueAxis values = Plots.labelAxis(dots.stream().map(dot -> scale.label(dot.value)), width);
    names.setInverted(true);
    values.setInverted(true);
    DoubleStream data = dots.stream().flatMapToDouble(dot -> DoubleStream.of(dot.low, dot.high));
    ValueAxis across = Plots.valueAxis(scale, data, width * 0.7);
    XYPlot plot = Plots.applyTheme(new XYPlot(null, names, across, null));
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
    plot.setDomainAxis(1, values);
    for (int row = 0; row < dots.size(); row++) {
      Dot dot = dots.get(row);
      if (dot.style.isReference()) {
        plot.addRangeMarker(new ValueMarker(dot.value, dot.style.colour, dot.style.stroke()));
      }
      XYErrorRenderer renderer = dot.style.errorBars(Theme.stroke(4));
      renderer.setErrorPaint(dot.style.tint(0.5));
      dot.style.applyMarker(renderer, 1.2);
      Plots.add(plot, List.of(new Sample(row, dot.value, dot.low, dot.high)), renderer);
    }
    return new Layout(plot, ROW_HEIGHT * dots.size() + Plots.AXIS_HEIGHT, List.of());
  }

  @Override
  public Data data() {
    return new Data(
        List.of("series", scale.column(), "low", "high"),
        dots.stream()
            .map(dot -> Stream.<Object>concat(
                    Stream.of(dot.name), new Sample(0, dot.value, dot.low, dot.high).figures())
                .toList())
            .toList());
  }
}
