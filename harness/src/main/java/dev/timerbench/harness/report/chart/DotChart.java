package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Ink.Text;
import dev.timerbench.harness.report.chart.Ruler.Tick;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Values with their intervals, one a row, in the order given. */
public record DotChart(Caption caption, Scale scale, List<Dot> dots) implements Chart {
  private static final int ROW = 22;

  /** One row. */
  public record Dot(String name, Style style, double value, double low, double high) {}

  @Override
  public int draw(Graphics2D g, int width) {
    Ruler ruler =
        new Ruler(scale, dots.stream().flatMapToDouble(dot -> DoubleStream.of(dot.low, dot.high)));
    double names = Math.min(width * 0.42, Text.PLAIN.widest(dots.stream().map(Dot::name)));
    double values = Text.PLAIN.widest(dots.stream().map(dot -> scale.format().apply(dot.value)));
    Rectangle2D area =
        new Rectangle2D.Double(names + 8, 4, width - names - values - 18, ROW * dots.size());
    List<Tick> rows = IntStream.range(0, dots.size())
        .mapToObj(
            i -> new Tick(1 - (i + 0.5) / dots.size(), Text.PLAIN.fit(dots.get(i).name, names)))
        .toList();
    Plots.draw(
        g, Plots.create(scale.title(), Plots.ticksAcross(ruler, area.getWidth()), rows), area);
    for (int i = 0; i < dots.size(); i++) {
      Dot dot = dots.get(i);
      double y = area.getMinY() + (i + 0.5) * ROW;
      double x = ruler.x(area, dot.value);
      if (dot.style.kind == Style.Kind.REFERENCE) {
        dot.style.line(g, new Line2D.Double(x, area.getMinY(), x, area.getMaxY()));
      }
      Ink.stroke(
          g,
          new Line2D.Double(ruler.x(area, dot.low), y, ruler.x(area, dot.high), y),
          dot.style.tint(0.5),
          4);
      dot.style.marker(g, x, y);
      Text.PLAIN.draw(g, scale.format().apply(dot.value), width, y, 1);
    }
    return (int) area.getMaxY() + Plots.FOOT;
  }
}
