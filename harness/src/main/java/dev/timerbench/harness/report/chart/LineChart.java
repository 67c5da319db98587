package dev.timerbench.harness.report.chart;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.report.chart.Ink.Text;
import dev.timerbench.harness.report.chart.Ruler.Tick;
import dev.timerbench.harness.report.chart.Series.Sample;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.Layer;

/**
 * Lines with their bands, and marked ranges of x. The legend lists lines as they end, top first.
 */
public record LineChart(Caption caption, Scale x, Scale y, List<Series> series, List<Mark> marks)
    implements Chart {
  private static final int LANE = 28;

  /** A labelled place on the x axis, with the range in which it may lie. */
  public record Mark(String label, double at, double low, double high) {}

  public LineChart {
    series = series.stream().filter(one -> !one.samples().isEmpty()).toList();
  }

  public LineChart(Caption caption, Scale x, Scale y, List<Series> series) {
    this(caption, x, y, series, List.of());
  }

  @Override
  public int draw(Graphics2D g, int width) {
    boolean wide = width > NARROW;
    Ruler across = new Ruler(x, samples().mapToDouble(Sample::x));
    Ruler up = new Ruler(
        y,
        samples()
            .flatMapToDouble(sample -> DoubleStream.of(sample.low(), sample.y(), sample.high())));
    Legend legend = new Legend(series.stream()
        .sorted(Comparator.comparingDouble(
            one -> -one.samples().get(one.samples().size() - 1).y()))
        .toList());
    int legendWidth = Math.min(legend.columnWidth(), width / 3);
    int height = wide ? 360 : 250;
    List<Tick> yTicks = up.ticks(height, label -> 26);
    int left = (int) Text.PLAIN.widest(yTicks.stream().map(Tick::label)) + 30;
    int top = marks.size() * LANE + 4;
    Rectangle2D area =
        new Rectangle2D.Double(left, top, width - left - (wide ? legendWidth + 16 : 8), height);

    XYPlot plot = Plots.create(
        Text.PLAIN.fit(x.title(), area.getWidth()),
        Plots.ticksAcross(across, area.getWidth()),
        yTicks);
    for (int i = 0; i < marks.size(); i++) {
      shade(plot, marks.get(i), across);
      label(g, marks.get(i), across, area, i * LANE, width);
    }
    plot.addAnnotation(new SeriesLayer(series, across, up));
    Plots.draw(g, plot, area);
    upright(g, Text.PLAIN.fit(y.title(), height), area.getCenterY());
    int bottom = top + height + Plots.FOOT;
    int end = wide
        ? Math.max(bottom, legend.draw(g, width - legendWidth, top, legendWidth))
        : legend.draw(g, 0, bottom + 2, width);
    String hidden = hidden(up, area);
    return hidden.isEmpty() ? end : Text.NOTE.paragraph(g, hidden, end + 4, width);
  }

  /**
   * PrintableText the lines that a later one covers, which would else seem not to have been
   * measured.
   */
  private String hidden(Ruler up, Rectangle2D area) {
    Map<String, List<String>> covered = new LinkedHashMap<>();
    for (int i = 0; i < series.size(); i++) {
      Series under = series.get(i);
      series.stream()
          .skip(i + 1)
          .filter(over -> covers(over, under, up, area))
          .reduce((lower, upper) -> upper)
          .ifPresent(over ->
              covered.computeIfAbsent(over.name(), unused -> new ArrayList<>()).add(under.name()));
    }
    return covered.entrySet().stream()
        .map(over ->
            "Hidden under " + over.getKey() + ": " + String.join("; ", over.getValue()) + ".")
        .collect(joining(" "));
  }

  private static boolean covers(Series over, Series under, Ruler up, Rectangle2D area) {
    return over.style().kind != Style.Kind.REFERENCE
        && under.samples().stream()
            .allMatch(below -> over.samples().stream()
                .anyMatch(above -> above.x() == below.x()
                    && Math.abs(up.y(area, above.y()) - up.y(area, below.y())) < 1));
  }

  /** JFreeChart would draw a rotated title as outlines, which doubles the size of an SVG. */
  private static void upright(Graphics2D g, String title, double middle) {
    g.rotate(-Math.PI / 2);
    Text.PLAIN.draw(g, title, -middle, 7, 0.5);
    g.rotate(Math.PI / 2);
  }

  private Stream<Sample> samples() {
    return series.stream().flatMap(one -> one.samples().stream());
  }

  private static void shade(XYPlot plot, Mark mark, Ruler across) {
    IntervalMarker range =
        new IntervalMarker(across.place(mark.low), across.place(mark.high), Ink.MUTED);
    range.setAlpha(0.1f);
    range.setOutlinePaint(null);
    plot.addDomainMarker(range, Layer.BACKGROUND);
    plot.addDomainMarker(
        new ValueMarker(
            across.place(mark.at),
            Ink.TEXT,
            new BasicStroke(
                1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 10, new float[] {4, 3}, 0)),
        Layer.BACKGROUND);
  }

  /** Each mark has a lane of its own above the plot, so labels never meet. */
  private static void label(
      Graphics2D g, Mark mark, Ruler across, Rectangle2D area, int top, int width) {
    double low = across.x(area, mark.low);
    double at = across.x(area, mark.at);
    double high = across.x(area, mark.high);
    String text = Text.PLAIN.fit(mark.label, width);
    double half = Text.PLAIN.width(text) / 2;
    Text.PLAIN.draw(g, text, Math.max(half, Math.min(width - half, at)), top + 9, 0.5);
    int y = top + 22;
    Ink.stroke(g, new Line2D.Double(low, y, high, y), Ink.TEXT, 1);
    Ink.stroke(g, new Line2D.Double(low, y - 3, low, y + 3), Ink.TEXT, 1);
    Ink.stroke(g, new Line2D.Double(high, y - 3, high, y + 3), Ink.TEXT, 1);
    Ink.fill(g, Marker.CIRCLE.at(at, y, 0.7), Ink.TEXT);
  }
}
