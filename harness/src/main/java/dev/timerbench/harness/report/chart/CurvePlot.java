package dev.timerbench.harness.report.chart;

import static org.jfree.chart.ui.RectangleEdge.BOTTOM;
import static org.jfree.chart.ui.RectangleEdge.LEFT;

import dev.timerbench.harness.report.chart.Series.Sample;
import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jfree.chart.plot.CrosshairState;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Drawable;
import org.jfree.chart.ui.RectangleInsets;

/** A plot of lines, bands and marks, each of which the SVG keeps with the names of its curves. */
@SuppressWarnings("serial") // Charts are never serialized.
final class CurvePlot extends XYPlot {
  private static final int MARK_HEIGHT = 28;

  /** Markers closer than this, as around a located crossover, would hide the lines. */
  private static final double MARKER_GAP = 11;

  /** What a dataset belongs to, and those of its samples that a reader can pick. */
  private record Owner(List<String> curves, List<Sample> points) {}

  private final Scale x;
  private final Scale y;

  /** JFreeChart settles the plot's area only as it draws; this is near enough to space markers. */
  private final Rectangle2D roughArea;

  private final int width;
  private final Map<Integer, Owner> owners = new HashMap<>();
  private final List<Drawable> overlays = new ArrayList<>();
  private int markRows;

  /** The axes hold all the series. The height is without them and the marks. */
  CurvePlot(Scale x, Scale y, List<Series> series, int width, int height) {
    this.x = x;
    this.y = y;
    this.width = width;
    roughArea = new Rectangle2D.Double(0, 0, width * 0.75, height);
    List<Sample> samples =
        series.stream().flatMap(one -> one.samples().stream()).toList();
    setDomainAxis(
        Plots.valueAxis(x, samples.stream().mapToDouble(Sample::x), roughArea.getWidth()));
    getDomainAxis().setFixedDimension(Plots.AXIS_HEIGHT);
    setRangeAxis(Plots.valueAxis(
        y,
        samples.stream().flatMapToDouble(s -> DoubleStream.of(s.low(), s.y(), s.high())),
        height));
    Plots.applyTheme(this);
    setInsets(new RectangleInsets(top(), 0, 0, 8));
  }

  /** Returns the room that the marks take above it. */
  int top() {
    return markRows * MARK_HEIGHT + 4;
  }

  int fullHeight() {
    return top() + (int) roughArea.getHeight() + Plots.AXIS_HEIGHT;
  }

  /** A DeviationRenderer cannot break off at a sample without an interval, so each part has one. */
  void addBands(Series one, List<String> curves) {
    Owner owner = new Owner(curves, List.of());
    for (List<Sample> rest = one.samples(); !rest.isEmpty(); ) {
      List<Sample> part = rest.stream().takeWhile(Sample::hasInterval).toList();
      if (part.size() == 1) {
        add(part, one.style().errorBars(one.style().stroke()), owner);
      } else if (part.size() > 1) {
        DeviationRenderer band = new DeviationRenderer(false, false);
        band.setSeriesFillPaint(0, one.style().colour);
        band.setAlpha(0.2f);
        add(part, band, owner);
      }
      rest = rest.subList(Math.max(1, part.size()), rest.size());
    }
  }

  void addLine(Series one, List<String> curves) {
    add(
        one.samples(),
        one.style().line(one.samples().size() == 1),
        new Owner(curves, curves.isEmpty() ? List.of() : one.samples()));
  }

  void addMarkedLine(Series one, List<String> curves, double markerSize) {
    addLine(one, curves);
    List<Sample> marked = new ArrayList<>();
    double previous = Double.NEGATIVE_INFINITY;
    for (Sample sample : one.samples()) {
      double at = across(sample.x(), roughArea);
      if (at - previous >= MARKER_GAP) {
        marked.add(sample);
        previous = at;
      }
    }
    XYLineAndShapeRenderer markers = new XYLineAndShapeRenderer(false, true);
    one.style().applyMarker(markers, markerSize);
    add(marked, markers, new Owner(curves, List.of()));
  }

  /**
   * Marks that are shown together each need a row above the plot, or their labels would overlap.
   */
  void addMarks(List<Mark> together) {
    markRows = Math.max(markRows, together.size());
    setInsets(new RectangleInsets(top(), 0, 0, 8));
    for (int i = 0; i < together.size(); i++) {
      Mark mark = together.get(i);
      int rise = (together.size() - i) * MARK_HEIGHT + 4;
      addOverlay(mark.curves(), (g, area) -> drawMark(g, mark, area, area.getMinY() - rise));
    }
  }

  /** Adds what is drawn over the lines. */
  void addOverlay(List<String> curves, Drawable drawing) {
    overlays.add((g, area) -> {
      SvgCanvas.drawFor(g, curves);
      drawing.draw(g, area);
    });
  }

  /** Returns whether one line lies on another at all of that one's points. */
  boolean covers(Series over, Series under) {
    return !over.style().isReference()
        && under.samples().stream()
            .allMatch(below -> over.samples().stream()
                .anyMatch(above -> above.x() == below.x()
                    && Math.abs(up(above.y(), roughArea) - up(below.y(), roughArea)) < 1));
  }

  @Override
  public boolean render(
      Graphics2D g, Rectangle2D area, int index, PlotRenderingInfo info, CrosshairState crosshair) {
    Owner owner = owners.getOrDefault(index, new Owner(List.of(), List.of()));
    SvgCanvas.drawFor(g, owner.curves);
    owner.points.forEach(point ->
        SvgCanvas.addPoint(g, across(point.x(), area), up(point.y(), area), figures(point)));
    return super.render(g, area, index, info, crosshair);
  }

  /**
   * JFreeChart calls this after the last dataset, with a clip that would cut off the marks' labels.
   */
  @Override
  public void drawAnnotations(Graphics2D g, Rectangle2D area, PlotRenderingInfo info) {
    Shape plotClip = g.getClip();
    g.setClip(null);
    overlays.forEach(drawing -> drawing.draw(g, area));
    g.setClip(plotClip);
    SvgCanvas.drawFor(g, List.of());
  }

  private void add(List<Sample> samples, XYItemRenderer renderer, Owner owner) {
    owners.put(Plots.add(this, samples, renderer), owner);
  }

  private String figures(Sample point) {
    return x.label(point.x()) + ": " + y.label(point.y())
        + (point.hasInterval()
            ? " (" + y.label(point.low()) + " to " + y.label(point.high()) + ")"
            : "");
  }

  private void drawMark(Graphics2D g, Mark mark, Rectangle2D area, double top) {
    double low = across(mark.low(), area);
    double at = across(mark.at(), area);
    g.setColor(Theme.SHADE);
    g.fill(new Rectangle2D.Double(
        low, area.getMinY(), across(mark.high(), area) - low, area.getHeight()));
    String text = Text.PLAIN.fit(mark.label(), width);
    double half = Text.PLAIN.width(text) / 2;
    Text.PLAIN.drawCentred(g, text, Math.max(half, Math.min(width - half, at)), top + 9);
    mark.drawRange(g, value -> across(value, area), top + 22);
    g.setStroke(Theme.stroke(1, 4, 3));
    g.draw(new Line2D.Double(at, area.getMinY(), at, area.getMaxY()));
  }

  private double across(double value, Rectangle2D area) {
    return getDomainAxis().valueToJava2D(value, area, BOTTOM);
  }

  private double up(double value, Rectangle2D area) {
    return getRangeAxis().valueToJava2D(value, area, LEFT);
  }
}
