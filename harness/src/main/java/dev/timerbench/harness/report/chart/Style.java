package dev.timerbench.harness.report.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import org.jfree.chart.LegendItem;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;

/** How one series looks. A {@link Palette} hands these out. */
public final class Style {
  /** A dotted grey line without markers, for a floor or a model's prediction. */
  public static final Style REFERENCE = new Style(Theme.MUTED, Marker.CIRCLE, Kind.REFERENCE);

  private static final Shape SHORT_LINE = new Line2D.Double(-11, 0, 11, 0);
  private static final Stroke OUTLINE = Theme.stroke(1.3f);

  /** What sets a series apart besides its colour and marker. */
  enum Kind {
    SOLID,
    HOLLOW,
    HOLLOW_DASHED,
    REFERENCE
  }

  final Color colour;
  private final Marker marker;
  private final Kind kind;

  Style(Color colour, Marker marker, Kind kind) {
    this.colour = colour;
    this.marker = marker;
    this.kind = kind;
  }

  /** Returns the colour as CSS writes it. */
  public String css() {
    return Theme.css(colour);
  }

  /** Returns the colour mixed with white; a strength of 1 is the colour itself. */
  Color tint(double strength) {
    float[] rgb = colour.getRGBColorComponents(null);
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (float) (1 - strength * (1 - rgb[i]));
    }
    return new Color(rgb[0], rgb[1], rgb[2]);
  }

  boolean isReference() {
    return kind == Kind.REFERENCE;
  }

  Stroke stroke() {
    return switch (kind) {
      case SOLID, HOLLOW -> Theme.stroke(1.6f);
      case HOLLOW_DASHED -> Theme.stroke(1.6f, 6, 3);
      case REFERENCE -> Theme.stroke(1.4f, 1.5f, 3);
    };
  }

  /** A single sample has no line to show its style, so it gets a short one as its shape. */
  XYLineAndShapeRenderer line(boolean singleSample) {
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, singleSample);
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setSeriesPaint(0, colour);
    renderer.setSeriesStroke(0, stroke());
    renderer.setSeriesShape(0, SHORT_LINE);
    renderer.setSeriesOutlineStroke(0, stroke());
    return renderer;
  }

  XYErrorRenderer errorBars(Stroke stroke) {
    XYErrorRenderer renderer = new XYErrorRenderer();
    renderer.setDrawXError(false);
    renderer.setCapLength(0);
    renderer.setErrorPaint(colour);
    renderer.setErrorStroke(stroke);
    renderer.setDefaultShapesVisible(false);
    return renderer;
  }

  void applyMarker(XYLineAndShapeRenderer renderer, double size) {
    renderer.setDefaultShapesVisible(!isReference());
    renderer.setSeriesShape(0, marker.at(0, 0, size));
    renderer.setSeriesPaint(0, colour);
    renderer.setUseFillPaint(true);
    renderer.setSeriesFillPaint(0, fill());
    renderer.setDrawOutlines(kind != Kind.SOLID);
    renderer.setSeriesOutlineStroke(0, OUTLINE);
  }

  void drawMarker(Graphics2D g, double x, double y) {
    Shape shape = marker.at(x, y, 1.2);
    g.setColor(fill());
    g.fill(shape);
    if (kind != Kind.SOLID) {
      g.setColor(colour);
      g.setStroke(OUTLINE);
      g.draw(shape);
    }
  }

  LegendItem legendItem(String name) {
    Shape shape = marker.at(0, 0, 1.2);
    LegendItem item = kind == Kind.SOLID
        ? new LegendItem(name, null, null, null, shape, colour)
        : new LegendItem(name, null, null, null, shape, Color.WHITE, OUTLINE, colour);
    item.setShapeVisible(!isReference());
    item.setLineVisible(true);
    item.setLine(SHORT_LINE);
    item.setLinePaint(colour);
    item.setLineStroke(stroke());
    return item;
  }

  private Color fill() {
    return kind == Kind.SOLID ? colour : Color.WHITE;
  }
}
