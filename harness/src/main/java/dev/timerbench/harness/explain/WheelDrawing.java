package dev.timerbench.harness.explain;

import static java.util.stream.Collectors.groupingBy;

import dev.timerbench.harness.report.chart.Theme;
import dev.timerbench.harness.report.chart.Theme.Text;
import dev.timerbench.structures.core.Part;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A wheel as a ring with its hand, and under it the timers of each occupied slot. */
final class WheelDrawing implements PartDrawing {
  static final int LEAST_WIDTH = 195;

  private static final int RADIUS = 54;
  private static final int THICKNESS = 20;
  private static final int RING_HEIGHT = 2 * RADIUS + THICKNESS + 40;
  private static final int MOST_NUMBERED = 16;
  private static final int MOST_DIVIDED = 100;

  private final Part.Wheel wheel;
  private final long hand;
  private final double labelWidth;
  private final SortedMap<Long, RowDrawing> slots = new TreeMap<>();

  WheelDrawing(Part.Wheel wheel, List<Placed> timers, long now, TimerBoxes boxes, double width) {
    this.wheel = wheel;
    hand = now / wheel.ticksPerSlot() % wheel.slots();
    labelWidth = Text.PLAIN.width("slot " + wheel.slots()) + 8;
    timers.stream()
        .collect(groupingBy(Placed::position))
        .forEach((slot, listed) ->
            slots.put(slot, new RowDrawing(listed, true, boxes, width - labelWidth)));
  }

  @Override
  public double height() {
    return RING_HEIGHT + slots.values().stream().mapToDouble(RowDrawing::height).sum();
  }

  @Override
  public void draw(Graphics2D g) {
    drawRing(g);
    drawHand(g);
    AffineTransform outer = g.getTransform();
    g.translate(labelWidth, RING_HEIGHT);
    slots.forEach((slot, row) -> {
      Text.PLAIN.drawLeft(g, "slot " + slot, -labelWidth, 22);
      row.draw(g);
      g.translate(0, row.height());
    });
    g.setTransform(outer);
  }

  @Override
  public Optional<Point2D> pointOf(long position) {
    return Optional.of(at((double) position, RADIUS));
  }

  private void drawRing(Graphics2D g) {
    g.setStroke(Theme.stroke(THICKNESS));
    g.setColor(Theme.GRID);
    g.draw(arc(0, 360));
    double degrees = Math.max(4, 360.0 / wheel.slots());
    slots.forEach((slot, row) -> {
      g.setColor(TimerBoxes.fill(row.timers().getFirst().entry()).darker());
      g.draw(arc(90 - 360.0 * slot / wheel.slots() - degrees / 2, degrees));
    });
    g.setColor(Color.WHITE);
    g.setStroke(Theme.stroke(1));
    for (int slot = 0; slot < wheel.slots() && wheel.slots() <= MOST_DIVIDED; slot++) {
      g.draw(new Line2D.Double(
          at(slot + 0.5, RADIUS - THICKNESS / 2.0), at(slot + 0.5, RADIUS + THICKNESS / 2.0)));
    }
    Stream<Long> numbered = wheel.slots() <= MOST_NUMBERED
        ? LongStream.range(0, wheel.slots()).boxed()
        : slots.keySet().stream();
    numbered.forEach(slot -> {
      Point2D label = at(slot, RADIUS + THICKNESS + 2);
      (slots.containsKey(slot) ? Text.BOLD : Text.NOTE)
          .drawCentred(g, slot.toString(), label.getX(), label.getY());
    });
  }

  private void drawHand(Graphics2D g) {
    g.setColor(Theme.TEXT);
    g.setStroke(Theme.stroke(2.5f));
    g.draw(new Line2D.Double(at(0, 0), at((double) hand, RADIUS)));
    Point2D label = at(hand + wheel.slots() / 2.0, 19);
    Text.NOTE.drawCentred(g, "at " + hand, label.getX(), label.getY());
  }

  private Shape arc(double start, double degrees) {
    Point2D centre = at(0, 0);
    Arc2D arc = new Arc2D.Double();
    arc.setArcByCenter(centre.getX(), centre.getY(), RADIUS, start, degrees, Arc2D.OPEN);
    return arc;
  }

  /** Slot 0 is at the top, and the rest follow clockwise. */
  private Point2D at(double slot, double radius) {
    double angle = 2 * Math.PI * slot / wheel.slots();
    return new Point2D.Double(
        LEAST_WIDTH / 2.0 - 8 + radius * Math.sin(angle),
        RING_HEIGHT / 2.0 - radius * Math.cos(angle));
  }
}
