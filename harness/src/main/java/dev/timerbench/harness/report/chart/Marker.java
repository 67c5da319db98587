package dev.timerbench.harness.report.chart;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** A shape that tells series apart without colour. */
enum Marker {
  CIRCLE(new Ellipse2D.Double(-3.5, -3.5, 7, 7)),
  SQUARE(polygon(4, 45, 4.4)),
  DIAMOND(polygon(4, 0, 4.6)),
  UP(polygon(3, 0, 4.9)),
  DOWN(polygon(3, 180, 4.9)),
  LEFT(polygon(3, 270, 4.9)),
  RIGHT(polygon(3, 90, 4.9)),
  STAR(polygon(10, 0, 5.6, 2.5)),
  PLUS(polygon(8, 0, 5.6, 2.1)),
  CROSS(polygon(8, 45, 5.6, 2.1)),
  PENTAGON(polygon(5, 0, 4.2));

  @SuppressWarnings("ImmutableEnumChecker") // Only copies leave this class.
  private final Shape shape;

  Marker(Shape shape) {
    this.shape = shape;
  }

  Shape at(double x, double y, double size) {
    return new AffineTransform(size, 0, 0, size, x, y).createTransformedShape(shape);
  }

  /** The corners take the radii in turn, so two radii make a star. */
  private static Shape polygon(int corners, double degrees, double... radii) {
    Path2D path = new Path2D.Double();
    path.moveTo(0, -radii[0]);
    for (int i = 1; i < corners; i++) {
      double angle = 2 * Math.PI * i / corners;
      double radius = radii[i % radii.length];
      path.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
    }
    path.closePath();
    return path.createTransformedShape(AffineTransform.getRotateInstance(Math.toRadians(degrees)));
  }
}
