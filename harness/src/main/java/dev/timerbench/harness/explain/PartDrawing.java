package dev.timerbench.harness.explain;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.Optional;

/** A list, tree or wheel, laid out at some width. */
interface PartDrawing {

  double height();

  /** Draws it with its top left corner at the origin. */
  void draw(Graphics2D g);

  /** Returns where an arrow to or from a position ends, if the picture has that position. */
  default Optional<Point2D> pointOf(long position) {
    return Optional.empty();
  }
}
