package dev.timerbench.harness.explain;

import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.Theme.Text;
import dev.timerbench.structures.core.Part;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jfree.chart.ui.Drawable;

/**
 * A structure's state after one step.
 *
 * @param shown the indices of the parts to draw, side by side where they fit
 */
record StateChart(
    Caption caption,
    StateChange step,
    List<Integer> shown,
    IntFunction<String> names,
    TimeStyle style)
    implements Chart {
  private static final int TITLE_HEIGHT = 22;

  private record Located(PartDrawing drawing, double x, double y) {}

  @Override
  public Layout layout(int width) {
    TimerBoxes boxes = new TimerBoxes(step, names, style);
    boolean wheels = step.after().getFirst() instanceof Part.Wheel;
    int columns = wheels ? Math.clamp(width / WheelDrawing.LEAST_WIDTH, 1, shown.size()) : 1;
    Map<Integer, Located> parts = new TreeMap<>();
    double top = 0;
    double bottom = 0;
    for (int part : shown) {
      int column = parts.size() % columns;
      top = column == 0 ? bottom : top;
      PartDrawing drawing = drawing(part, boxes, (double) width / columns);
      parts.put(part, new Located(drawing, (double) column * width / columns, top + TITLE_HEIGHT));
      bottom = Math.max(bottom, top + TITLE_HEIGHT + drawing.height() + 4);
    }
    Drawable all = (g, area) -> {
      AffineTransform outer = g.getTransform();
      parts.forEach((part, at) -> {
        g.translate(area.getX() + at.x, area.getY() + at.y);
        Text.BOLD.drawLeft(
            g, Text.BOLD.fit(title(part), (double) width / columns - 4), 0, -TITLE_HEIGHT / 2.0);
        at.drawing.draw(g);
        g.setTransform(outer);
      });
      boxes.drawMoves(
          g,
          timer -> Optional.ofNullable(parts.get(timer.part()))
              .flatMap(at -> at.drawing
                  .pointOf(timer.position())
                  .map(point -> new Point2D.Double(
                      area.getX() + at.x + point.getX(), area.getY() + at.y + point.getY()))),
          wheels ? 8 : 24);
    };
    return Layout.drawn(all, (int) Math.ceil(bottom), List.of());
  }

  @Override
  public Data data() {
    return new Data(
        List.of("id", "deadline", "part", "position", "flag"),
        Placed.allIn(step.after()).stream()
            .map(timer -> List.of(
                names.apply(timer.id()),
                timer.entry().deadline(),
                timer.part(),
                timer.position(),
                timer.entry().flag().name().toLowerCase(Locale.ROOT)))
            .toList());
  }

  private PartDrawing drawing(int part, TimerBoxes boxes, double width) {
    List<Placed> timers = timersIn(part);
    return switch (step.after().get(part)) {
      case Part.Row row -> new RowDrawing(timers, row.linked(), boxes, width);
      case Part.Heap heap -> new TreeDrawing(timers, heap.arity(), true, boxes, width);
      case Part.SearchTree _ -> new TreeDrawing(timers, 2, false, boxes, width);
      case Part.Wheel wheel -> new WheelDrawing(wheel, timers, step.time(), boxes, width);
    };
  }

  private List<Placed> timersIn(int part) {
    return Placed.allIn(step.after()).stream()
        .filter(timer -> timer.part() == part)
        .toList();
  }

  private String title(int part) {
    boolean several = step.after().size() > 1;
    String empty = timersIn(part).isEmpty() ? " is empty" : "";
    return switch (step.after().get(part)) {
      case Part.Row row -> (row.linked() ? "The list" : "The array") + empty;
      case Part.Heap _ -> (several ? "Shard " + part : "The heap") + empty;
      case Part.SearchTree _ -> "The tree" + empty;
      case Part.Wheel wheel ->
        (several && style == TimeStyle.TICKS ? "Level " + part + ": " : "") + wheel.slots()
            + " slots of " + style.span(wheel.ticksPerSlot());
    };
  }
}
