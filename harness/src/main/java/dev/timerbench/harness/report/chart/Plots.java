package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Theme.Text;
import java.text.ChoiceFormat;
import java.text.FieldPosition;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** JFreeChart's plots and axes in the theme. */
final class Plots {
  /** The room that ticks and a title take below a plot. */
  static final int AXIS_HEIGHT = 42;

  private Plots() {}

  static XYPlot applyTheme(XYPlot plot) {
    // The first renderer draws the grid and the marks.
    plot.setRenderer(new XYLineAndShapeRenderer());
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    plot.setInsets(RectangleInsets.ZERO_INSETS);
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setDomainGridlinePaint(Theme.GRID);
    plot.setRangeGridlinePaint(Theme.GRID);
    plot.setDomainGridlineStroke(Theme.stroke(1));
    plot.setRangeGridlineStroke(Theme.stroke(1));
    return plot;
  }

  /**
   * Adds a dataset on top, and returns its index. Each has its own renderer, as one outlines all
   * markers or none.
   */
  static int add(XYPlot plot, List<Sample> samples, XYItemRenderer renderer) {
    YIntervalSeries series = new YIntervalSeries("", false, true);
    samples.forEach(sample -> series.add(sample.x(), sample.y(), sample.low(), sample.high()));
    YIntervalSeriesCollection dataset = new YIntervalSeriesCollection();
    dataset.addSeries(series);
    int index = plot.getDatasetCount();
    plot.setDataset(index, dataset);
    plot.setRenderer(index, renderer);
    return index;
  }

  /** Returns an axis that holds the data, with a title no longer than the room for it. */
  static ValueAxis valueAxis(Scale scale, DoubleStream data, double room) {
    double[] values = DoubleStream.concat(data, scale.ticks().stream().mapToDouble(tick -> tick))
        .filter(Double::isFinite)
        .toArray();
    ValueAxis axis =
        scale.logarithmic() ? new LogScaleAxis(scale, values) : linearAxis(scale, values);
    axis.setLabel(Text.PLAIN.fit(scale.title(), room));
    applyTheme(axis, Text.NOTE);
    return axis;
  }

  /** Returns an axis with a label at each of 0, 1, 2 and so on. */
  static SymbolAxis labelAxis(Stream<String> labels, double room) {
    String[] fitted = labels.map(label -> Text.PLAIN.fit(label, room)).toArray(String[]::new);
    SymbolAxis axis = new SymbolAxis(null, fitted);
    axis.setRange(-0.5, Math.max(1, fitted.length) - 0.5);
    axis.setGridBandsVisible(false);
    axis.setAxisLineVisible(false);
    applyTheme(axis, Text.PLAIN);
    return axis;
  }

  private static NumberAxis linearAxis(Scale scale, double[] values) {
    double min = Math.min(0, Arrays.stream(values).min().orElse(0));
    double max = Arrays.stream(values).max().orElse(1);
    NumberAxis axis = new NumberAxis();
    axis.setRangeWithMargins(min, max > min ? max : min + 1);
    // NumberAxis takes no function, and this is the NumberFormat with least to override.
    axis.setNumberFormatOverride(new ChoiceFormat("") {
      @Override
      public StringBuffer format(double value, StringBuffer text, FieldPosition position) {
        return text.append(scale.label(value));
      }
    });
    return axis;
  }

  private static void applyTheme(ValueAxis axis, Text ticks) {
    axis.setLabelFont(Text.PLAIN.font);
    axis.setLabelPaint(Theme.TEXT);
    axis.setTickLabelFont(ticks.font);
    axis.setTickLabelPaint(ticks.colour);
    axis.setTickLabelInsets(new RectangleInsets(5, 5, 5, 5));
    axis.setTickMarksVisible(false);
    axis.setAxisLinePaint(Theme.MUTED);
  }
}
