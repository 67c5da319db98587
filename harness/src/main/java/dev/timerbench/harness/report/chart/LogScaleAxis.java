package dev.timerbench.harness.report.chart;

import static org.jfree.chart.ui.RectangleEdge.LEFT;

import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;

/** Adds what LogAxis lacks: room for 0 and below, and round ticks between powers of ten. */
@SuppressWarnings("serial") // Charts are never serialized.
final class LogScaleAxis extends LogAxis {
  /** The ticks within a power of ten, densest first, so that a narrow range has several too. */
  private static final double[][] MULTIPLES = {
    {1, 1.5, 2, 3, 4, 5, 6, 8}, {1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}
  };

  private final Scale scale;
  private final boolean showsZero;

  /** The smallest power of ten to label. An axis that shows 0 is linear below it. */
  private final double unit;

  LogScaleAxis(Scale scale, double[] values) {
    this.scale = scale;
    double min = Arrays.stream(values).min().orElse(1);
    double max = Arrays.stream(values).max().orElse(1);
    showsZero = min <= 0;
    if (showsZero) {
      double positive = Arrays.stream(values).filter(value -> value > 0).min().orElse(1);
      unit = powerOfTenBelow(Math.max(positive, Math.min(1, max / 100)));
      setRangeWithMargins(min, Math.max(max, unit));
    } else {
      double widening = Math.sqrt(Math.max(1, 3 * min / max));
      unit = powerOfTenBelow(min / widening);
      setRangeWithMargins(min / widening, max * widening);
    }
  }

  @Override
  public double calculateLog(double value) {
    return showsZero ? FastMath.asinh(2 * value / unit) : super.calculateLog(value);
  }

  @Override
  public double calculateValue(double log) {
    return showsZero ? Math.sinh(log) * unit / 2 : super.calculateValue(log);
  }

  /** The inherited method adds its margins on a linear scale. */
  @Override
  public void setRangeWithMargins(double lower, double upper) {
    Range logs = new Range(calculateLog(lower), calculateLog(upper));
    Range wider = Range.expand(logs, getLowerMargin(), getUpperMargin());
    setRange(calculateValue(wider.getLowerBound()), calculateValue(wider.getUpperBound()));
  }

  /** Returns the densest ticks whose labels do not meet. */
  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
    TextAnchor anchor = edge.equals(LEFT) ? TextAnchor.CENTER_RIGHT : TextAnchor.TOP_CENTER;
    for (int sparseness = 0; ; sparseness++) {
      double[] values =
          candidates(sparseness).filter(getRange()::contains).sorted().toArray();
      if (IntStream.range(1, values.length)
          .allMatch(i -> areApart(values[i - 1], values[i], area, edge))) {
        return Arrays.stream(values)
            .mapToObj(value -> new NumberTick(value, scale.label(value), anchor, anchor, 0))
            .toList();
      }
    }
  }

  private boolean areApart(double a, double b, Rectangle2D area, RectangleEdge edge) {
    double needed =
        edge.equals(LEFT) ? 26 : Text.PLAIN.width(scale.label(a) + scale.label(b)) / 2 + 7;
    return Math.abs(valueToJava2D(a, area, edge) - valueToJava2D(b, area, edge)) >= needed;
  }

  private DoubleStream candidates(int sparseness) {
    List<Double> given = scale.ticks();
    if (!given.isEmpty()) {
      return IntStream.iterate(0, i -> i < given.size(), i -> i + 1 + sparseness)
          .mapToDouble(given::get);
    }
    double[] multiples = sparseness < MULTIPLES.length ? MULTIPLES[sparseness] : new double[] {1};
    double step = Math.pow(10, Math.max(1, sparseness - MULTIPLES.length + 1));
    double first = showsZero && step > 10 ? unit * step : unit;
    double last = Math.max(getUpperBound(), -getLowerBound());
    DoubleStream round = DoubleStream.iterate(first, power -> power <= last, power -> power * step)
        .flatMap(power -> Arrays.stream(multiples).map(multiple -> multiple * power))
        .flatMap(value -> DoubleStream.of(-value, value));
    return DoubleStream.concat(DoubleStream.of(0), round);
  }

  private static double powerOfTenBelow(double value) {
    return Math.pow(10, Math.floor(Math.log10(value)));
  }
}
