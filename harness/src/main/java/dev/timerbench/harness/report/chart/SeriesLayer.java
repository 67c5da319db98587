package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Series.Sample;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;

/**
 * Draws a plot's bands, lines and markers, each series as one path of each. JFreeChart's renderers
 * draw point by point, which makes an SVG several times larger.
 */
@SuppressWarnings("serial") // Charts are never serialized.
final class SeriesLayer extends AbstractXYAnnotation {
  /** Markers closer than this, as around a located crossover, would hide the lines. */
  private static final double MARKER_GAP = 11;

  private final List<Series> series;
  private final Ruler across;
  private final Ruler up;

  SeriesLayer(List<Series> series, Ruler across, Ruler up) {
    this.series = series;
    this.across = across;
    this.up = up;
  }

  @Override
  public void draw(
      Graphics2D g,
      XYPlot plot,
      Rectangle2D area,
      ValueAxis domain,
      ValueAxis range,
      int index,
      PlotRenderingInfo info) {
    series.forEach(one -> band(g, area, one));
    series.forEach(one -> line(g, area, one));
  }

  /** The band breaks off at a sample that has no interval. */
  private void band(Graphics2D g, Rectangle2D area, Series one) {
    for (List<Sample> rest = one.samples(); !rest.isEmpty(); ) {
      List<Sample> stretch =
          rest.stream().takeWhile(sample -> sample.low() < sample.high()).toList();
      if (!stretch.isEmpty()) {
        band(g, area, one, stretch);
      }
      rest = rest.subList(Math.max(1, stretch.size()), rest.size());
    }
  }

  private void band(Graphics2D g, Rectangle2D area, Series one, List<Sample> samples) {
    if (samples.size() == 1) {
      Sample only = samples.get(0);
      double x = across.x(area, only.x());
      one.style().line(g, new Line2D.Double(x, up.y(area, only.low()), x, up.y(area, only.high())));
      return;
    }
    Path2D band = new Path2D.Double();
    samples.forEach(
        sample -> Ink.extend(band, across.x(area, sample.x()), up.y(area, sample.high())));
    for (int i = samples.size() - 1; i >= 0; i--) {
      band.lineTo(across.x(area, samples.get(i).x()), up.y(area, samples.get(i).low()));
    }
    Ink.fill(g, band, Ink.translucent(one.style().colour, 0.2f));
  }

  private void line(Graphics2D g, Rectangle2D area, Series one) {
    Path2D line = new Path2D.Double();
    Path2D markers = new Path2D.Double();
    double marked = Double.NEGATIVE_INFINITY;
    for (Sample sample : one.samples()) {
      double x = across.x(area, sample.x());
      double y = up.y(area, sample.y());
      Ink.extend(line, x, y);
      if (x - marked >= MARKER_GAP) {
        markers.append(
            one.style().marker.at(x, y, area.getWidth() < Chart.NARROW ? 0.85 : 1), false);
        marked = x;
      }
    }
    if (one.samples().size() == 1) {
      line.moveTo(marked - 8, line.getCurrentPoint().getY());
      line.lineTo(marked + 8, line.getCurrentPoint().getY());
    }
    one.style().line(g, line);
    one.style().markers(g, markers);
  }
}
