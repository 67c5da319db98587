package dev.timerbench.harness.report.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;

/** How one series looks. A {@link Palette} hands these out. */
public final class Style {
  /** A dotted grey line without markers, for a floor or a model's prediction. */
  public static final Style REFERENCE = new Style(Ink.MUTED, Marker.CIRCLE, Kind.REFERENCE);

  /** What sets a series apart besides its colour and marker. */
  enum Kind {
    SOLID,
    HOLLOW,
    HOLLOW_DASHED,
    REFERENCE
  }

  final Color colour;
  final Marker marker;
  final Kind kind;

  Style(Color colour, Marker marker, Kind kind) {
    this.colour = colour;
    this.marker = marker;
    this.kind = kind;
  }

  /** Returns the colour as CSS writes it. */
  public String css() {
    return "#%06x".formatted(colour.getRGB() & 0xffffff);
  }

  /** Returns the colour mixed with white; a strength of 1 is the colour itself. */
  Color tint(double strength) {
    float[] rgb = colour.getRGBColorComponents(null);
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (float) (1 - strength * (1 - rgb[i]));
    }
    return new Color(rgb[0], rgb[1], rgb[2]);
  }

  void line(Graphics2D g, Shape line) {
    switch (kind) {
      case SOLID, HOLLOW -> Ink.stroke(g, line, colour, 1.6f);
      case HOLLOW_DASHED -> Ink.stroke(g, line, colour, 1.6f, 6, 3);
      case REFERENCE -> Ink.stroke(g, line, colour, 1.4f, 1.5f, 3);
    }
  }

  void markers(Graphics2D g, Shape markers) {
    if (kind == Kind.SOLID) {
      Ink.fill(g, markers, colour);
    } else if (kind != Kind.REFERENCE) {
      Ink.fill(g, markers, Color.WHITE);
      Ink.stroke(g, markers, colour, 1.3f);
    }
  }

  void marker(Graphics2D g, double x, double y) {
    markers(g, marker.at(x, y, 1.2));
  }

  /** Draws a legend's sample, centred on a point. */
  void sample(Graphics2D g, double x, double y) {
    line(g, new Line2D.Double(x - 11, y, x + 11, y));
    marker(g, x, y);
  }
}
