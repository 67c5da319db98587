package dev.timerbench.harness.explain;

import dev.timerbench.harness.report.chart.Theme;
import dev.timerbench.harness.report.chart.Theme.Text;
import dev.timerbench.structures.core.Part;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Draws the timers of one step as boxes, each timer in its own colour, and arrows for their moves.
 */
final class TimerBoxes {
  static final int HEIGHT = 36;
  static final int GAP = 14;

  private static final Color CHANGED = new Color(0xc2410c);
  private static final Color RED = new Color(0xf4a6a0);
  private static final Color BLACK = new Color(0xb9bec6);
  private static final int LONGEST_NAME = 80;

  /** Without the gap after it. */
  final double width;

  private final StateChange step;
  private final IntFunction<String> names;
  private final TimeStyle style;
  private final Set<Placed> changed = new HashSet<>();

  TimerBoxes(StateChange step, IntFunction<String> names, TimeStyle style) {
    this.step = step;
    this.names = names;
    this.style = style;
    for (StateChange.Move move : step.moves()) {
      move.to()
          .filter(now -> move.from()
              .filter(was -> was.entry().equals(now.entry()) && !step.hasMoved(was, now))
              .isEmpty())
          .ifPresent(changed::add);
    }
    width = 14
        + Placed.allIn(step.after()).stream()
            .map(Placed::entry)
            .mapToDouble(
                entry -> Math.max(Text.BOLD.width(name(entry)), Text.PLAIN.width(due(entry))))
            .reduce(44, Math::max);
  }

  /** Draws one, by its centre. */
  void draw(Graphics2D g, Placed timer, double x, double y) {
    Shape box = new RoundRectangle2D.Double(x - width / 2, y - HEIGHT / 2.0, width, HEIGHT, 8, 8);
    g.setColor(fill(timer.entry()));
    g.fill(box);
    g.setColor(changed.contains(timer) ? CHANGED : Theme.MUTED);
    float thickness = changed.contains(timer) ? 2.5f : 1;
    g.setStroke(timer.isZombie() ? Theme.stroke(thickness, 4, 3) : Theme.stroke(thickness));
    g.draw(box);
    Text.BOLD.drawCentred(g, name(timer.entry()), x, y - 7);
    Text.PLAIN.drawCentred(g, due(timer.entry()), x, y + 8);
  }

  /** Draws an arrow for each timer that moved between two places that are in the picture. */
  void drawMoves(Graphics2D g, Function<Placed, Optional<Point2D>> centre, double clearance) {
    for (StateChange.Move move : step.moves()) {
      move.from()
          .flatMap(centre)
          .ifPresent(from -> move.to()
              .flatMap(centre)
              .filter(to -> from.distance(to) > 2 * clearance)
              .ifPresent(to -> drawArrow(g, from, to, clearance)));
    }
  }

  /** The golden ratio keeps the hues of neighbouring ids far apart. */
  static Color fill(Part.Entry entry) {
    return switch (entry.flag()) {
      case RED -> RED;
      case BLACK -> BLACK;
      case ZOMBIE -> Color.WHITE;
      case NONE, MODIFIED -> Color.getHSBColor(0.56f + 0.618f * entry.id(), 0.3f, 0.98f);
    };
  }

  private String name(Part.Entry entry) {
    return Text.BOLD.fit(names.apply(entry.id()), LONGEST_NAME)
        + (entry.flag() == Part.Flag.NONE
            ? ""
            : ", " + entry.flag().name().toLowerCase(Locale.ROOT));
  }

  private String due(Part.Entry entry) {
    return (entry.flag() == Part.Flag.MODIFIED ? "was due " : "due ")
        + style.time(entry.deadline());
  }

  /** It bends to one side, clear of a tree's edges and of an arrow the other way. */
  private static void drawArrow(Graphics2D g, Point2D from, Point2D to, double clearance) {
    double angle = Math.atan2(to.getY() - from.getY(), to.getX() - from.getX());
    double length = from.distance(to);
    Path2D arrow = new Path2D.Double();
    arrow.moveTo(clearance, -4);
    arrow.quadTo(length / 2, -4 - length / 8, length - clearance, -4);
    arrow.moveTo(length - clearance - 6, -11);
    arrow.lineTo(length - clearance, -4);
    arrow.lineTo(length - clearance - 9, -2);
    AffineTransform place = AffineTransform.getTranslateInstance(from.getX(), from.getY());
    place.rotate(angle);
    g.setColor(CHANGED);
    g.setStroke(Theme.stroke(1.8f));
    g.draw(place.createTransformedShape(arrow));
  }
}
