package dev.timerbench.harness.report.chart;

import static java.util.stream.Collectors.joining;
import static org.jfree.chart.ui.RectangleEdge.BOTTOM;
import static org.jfree.chart.ui.RectangleEdge.LEFT;
import static org.jfree.chart.ui.RectangleEdge.RIGHT;

import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Theme.Text;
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
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;

/**
 * Lines with their bands, and marked ranges of x. The legend lists lines as they end, top first.
 */
public record LineChart(Caption caption, Scale x, Scale y, List<Series> series, List<Mark> marks)
    implements Chart {
  private static final int MARK_HEIGHT = 28;

  /** Markers closer than this, as around a located crossover, would hide the lines. */
  private static final double MARKER_GAP = 11;

  /** A labelled place on the x axis, with the range in which it may lie. */
  public record Mark(String label, double at, double low, double high) {}

  public LineChart {
    series = series.stream().filter(one -> !one.samples().isEmpty()).toList();
  }

  public LineChart(Caption caption, Scale x, Scale y, List<Series> series) {
    this(caption, x, y, series, List.of());
  }

  @Override
  public Layout layout(int width) {
    boolean wide = width > NARROW;
    int height = wide ? Math.max(360, (series.size() - 2) * Legend.ROW_HEIGHT) : 250;
    // JFreeChart settles the width only as it draws; this is near enough to space markers.
    Rectangle2D area = new Rectangle2D.Double(0, 0, width * 0.75, height);
    ValueAxis across = Plots.valueAxis(x, samples().mapToDouble(Sample::x), area.getWidth());
    across.setFixedDimension(Plots.AXIS_HEIGHT);
    DoubleStream values = samples().flatMapToDouble(s -> DoubleStream.of(s.low(), s.y(), s.high()));
    ValueAxis up = Plots.valueAxis(y, values, height);
    XYPlot plot = Plots.applyTheme(new XYPlot(null, across, up, null) {
      @Override
      public void drawBackground(Graphics2D g, Rectangle2D dataArea) {
        drawMarkLabels(g, across, dataArea, width);
      }
    });
    int top = marks.size() * MARK_HEIGHT + 4;
    plot.setInsets(new RectangleInsets(top, 0, 0, 8));
    marks.forEach(mark -> addMark(plot, mark));
    series.forEach(one -> addBands(plot, one));
    series.forEach(one -> addLine(plot, one, area));

    List<Series> entries = series.stream()
        .sorted(Comparator.comparingDouble(
            one -> -one.samples().get(one.samples().size() - 1).y()))
        .toList();
    Title legend = new Legend(entries, wide ? RIGHT : BOTTOM, wide ? width / 3 : width);
    legend.setMargin(wide ? top : 0, 0, 0, 0);
    Title note = Text.NOTE.paragraph(hiddenLines(up, area));
    note.setPosition(BOTTOM);
    note.setPadding(4, 0, 0, 0);
    return new Layout(plot, top + height + Plots.AXIS_HEIGHT, List.of(note, legend));
  }

  private Stream<Sample> samples() {
    return series.stream().flatMap(one -> one.samples().stream());
  }

  /** A DeviationRenderer cannot break off at a sample without an interval, so each part has one. */
  private static void addBands(XYPlot plot, Series one) {
    for (List<Sample> rest = one.samples(); !rest.isEmpty(); ) {
      List<Sample> part =
          rest.stream().takeWhile(sample -> sample.low() < sample.high()).toList();
      if (part.size() == 1) {
        Plots.add(plot, part, one.style().errorBars(one.style().stroke()));
      } else if (part.size() > 1) {
        DeviationRenderer band = new DeviationRenderer(false, false);
        band.setSeriesFillPaint(0, one.style().colour);
        band.setAlpha(0.2f);
        Plots.add(plot, part, band);
      }
      rest = rest.subList(Math.max(1, part.size()), rest.size());
    }
  }

  private static void addLine(XYPlot plot, Series one, Rectangle2D area) {
    List<Sample> marked = new ArrayList<>();
    double previous = Double.NEGATIVE_INFINITY;
    for (Sample sample : one.samples()) {
      double at = plot.getDomainAxis().valueToJava2D(sample.x(), area, BOTTOM);
      if (at - previous >= MARKER_GAP) {
        marked.add(sample);
        previous = at;
      }
    }
    Plots.add(plot, one.samples(), one.style().line(one.samples().size() == 1));
    XYLineAndShapeRenderer markers = new XYLineAndShapeRenderer(false, true);
    one.style().applyMarker(markers, area.getWidth() < NARROW ? 0.85 : 1);
    Plots.add(plot, marked, markers);
  }

  private static void addMark(XYPlot plot, Mark mark) {
    IntervalMarker range = new IntervalMarker(mark.low, mark.high, Theme.MUTED);
    range.setAlpha(0.1f);
    range.setOutlinePaint(null);
    plot.addDomainMarker(range, Layer.BACKGROUND);
    plot.addDomainMarker(
        new ValueMarker(mark.at, Theme.TEXT, Theme.stroke(1, 4, 3)), Layer.BACKGROUND);
  }

  /** JFreeChart's marker labels would overlap, so each has a row of its own above the plot. */
  private void drawMarkLabels(Graphics2D g, ValueAxis across, Rectangle2D area, int width) {
    double top = area.getMinY() - marks.size() * MARK_HEIGHT - 4;
    for (Mark mark : marks) {
      double low = across.valueToJava2D(mark.low, area, BOTTOM);
      double at = across.valueToJava2D(mark.at, area, BOTTOM);
      double high = across.valueToJava2D(mark.high, area, BOTTOM);
      String text = Text.PLAIN.fit(mark.label, width);
      double half = Text.PLAIN.width(text) / 2;
      Text.PLAIN.drawCentred(g, text, Math.max(half, Math.min(width - half, at)), top + 9);
      g.setStroke(Theme.stroke(1));
      g.draw(new Line2D.Double(low, top + 22, high, top + 22));
      g.draw(new Line2D.Double(low, top + 19, low, top + 25));
      g.draw(new Line2D.Double(high, top + 19, high, top + 25));
      g.fill(Marker.CIRCLE.at(at, top + 22, 0.7));
      top += MARK_HEIGHT;
    }
  }

  /** Names the lines that a later one covers, which would else seem not to have been measured. */
  private String hiddenLines(ValueAxis up, Rectangle2D area) {
    Map<String, List<String>> covered = new LinkedHashMap<>();
    for (int i = 0; i < series.size(); i++) {
      Series under = series.get(i);
      series.stream()
          .skip(i + 1)
          .filter(over -> covers(over, under, up, area))
          .reduce((lower, upper) -> upper)
          .ifPresent(over ->
              covered.computeIfAbsent(over.name(), _ -> new ArrayList<>()).add(under.name()));
    }
    return covered.entrySet().stream()
        .map(over ->
            "Hidden under " + over.getKey() + ": " + String.join("; ", over.getValue()) + ".")
        .collect(joining(" "));
  }

  private static boolean covers(Series over, Series under, ValueAxis up, Rectangle2D area) {
    return !over.style().isReference()
        && under.samples().stream()
            .allMatch(below -> over.samples().stream()
                .anyMatch(above -> above.x() == below.x()
                    && Math.abs(up.valueToJava2D(above.y(), area, LEFT)
                            - up.valueToJava2D(below.y(), area, LEFT))
                        < 1));
  }
}
