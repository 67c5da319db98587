package dev.timerbench.harness.explain;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.report.chart.Theme;
import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A heap or a search tree, shrunk if it is too wide. */
final class TreeDrawing implements PartDrawing {
  private static final int LEVEL_HEIGHT = TimerBoxes.HEIGHT + 44;

  private final Map<Long, Placed> nodes = new TreeMap<>();
  private final Map<Long, Point2D> centres = new HashMap<>();
  private final int arity;
  private final boolean isHeap;
  private final TimerBoxes boxes;
  private final double scale;
  private double used = TimerBoxes.GAP;

  TreeDrawing(List<Placed> timers, int arity, boolean isHeap, TimerBoxes boxes, double width) {
    timers.forEach(timer -> nodes.put(timer.position(), timer));
    this.arity = arity;
    this.isHeap = isHeap;
    this.boxes = boxes;
    if (!nodes.isEmpty()) {
      layOut(0, TimerBoxes.HEIGHT / 2.0 + 4);
    }
    scale = Math.min(1, width / used);
  }

  @Override
  public double height() {
    return scale
        * centres.values().stream()
            .mapToDouble(centre -> centre.getY() + TimerBoxes.HEIGHT)
            .max()
            .orElse(0);
  }

  @Override
  public void draw(Graphics2D g) {
    AffineTransform outer = g.getTransform();
    g.scale(scale, scale);
    g.setColor(Theme.MUTED);
    g.setStroke(Theme.stroke(1));
    nodes.keySet().stream()
        .skip(1)
        .forEach(position ->
            g.draw(new Line2D.Double(centre(position), centre((position - 1) / arity))));
    nodes.forEach((position, timer) -> {
      Point2D at = centre(position);
      boxes.draw(g, timer, at.getX(), at.getY());
      if (isHeap) {
        Text.NOTE.drawCentred(
            g, position.toString(), at.getX() - boxes.width / 2 - 9, at.getY() - 12);
      }
    });
    g.setTransform(outer);
  }

  /** A search tree's nodes keep their order from left to right, so no arrow is needed. */
  @Override
  public Optional<Point2D> pointOf(long position) {
    return Optional.ofNullable(centres.get(position))
        .filter(_ -> isHeap)
        .map(at -> new Point2D.Double(scale * at.getX(), scale * at.getY()));
  }

  /** A heap's node stands over its children, and a search tree's between them. */
  private double layOut(long position, double y) {
    DoubleSummaryStatistics below = new DoubleSummaryStatistics();
    double x = 0;
    for (long child = arity * position + 1; child <= arity * position + arity; child++) {
      if (!isHeap && child % 2 == 0) {
        x = nextColumn();
      }
      if (nodes.containsKey(child)) {
        below.accept(layOut(child, y + LEVEL_HEIGHT));
      }
    }
    if (isHeap) {
      x = below.getCount() > 0 ? below.getAverage() : nextColumn();
    }
    centres.put(position, new Point2D.Double(x, y));
    return x;
  }

  private double nextColumn() {
    double pitch = boxes.width + (isHeap ? 28 : 4);
    used += pitch;
    return used - pitch / 2;
  }

  private Point2D centre(long position) {
    return requireNonNull(centres.get(position));
  }
}
