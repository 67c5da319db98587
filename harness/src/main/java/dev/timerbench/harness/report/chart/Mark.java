package dev.timerbench.harness.report.chart;

import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A labelled place on the x axis, with the range in which it may lie.
 *
 * @param curves the two that cross there, if any; it is hidden with either
 */
public record Mark(String label, double at, double low, double high, List<String> curves) {

  public Mark(String label, double at, double low, double high) {
    this(label, at, low, high, List.of());
  }

  /** Draws its range as a bracket, and its place as a dot. */
  void drawRange(Graphics2D g, DoubleUnaryOperator across, double y) {
    double left = across.applyAsDouble(low);
    double right = across.applyAsDouble(high);
    g.setColor(Theme.TEXT);
    g.setStroke(Theme.stroke(1));
    g.draw(new Line2D.Double(left, y, right, y));
    g.draw(new Line2D.Double(left, y - 3, left, y + 3));
    g.draw(new Line2D.Double(right, y - 3, right, y + 3));
    g.fill(Marker.CIRCLE.at(across.applyAsDouble(at), y, 0.8));
  }
}
