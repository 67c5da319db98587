package dev.timerbench.harness.report.chart;

import static java.util.stream.Collectors.joining;
import static org.jfree.chart.ui.RectangleEdge.BOTTOM;
import static org.jfree.chart.ui.RectangleEdge.RIGHT;

import dev.timerbench.harness.report.chart.Theme.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.title.Title;

/**
 * Lines with their bands, and marked ranges of x. The legend lists lines as they end, top first.
 */
public record LineChart(Caption caption, Scale x, Scale y, List<Series> curves, List<Mark> marks)
    implements Chart {

  public LineChart {
    curves = curves.stream().filter(one -> !one.samples().isEmpty()).toList();
  }

  public LineChart(Caption caption, Scale x, Scale y, List<Series> curves) {
    this(caption, x, y, curves, List.of());
  }

  @Override
  public Layout layout(int width) {
    boolean wide = width > NARROW;
    CurvePlot plot = new CurvePlot(
        x, y, curves, width, wide ? Math.max(360, (curves.size() - 2) * Legend.ROW_HEIGHT) : 250);
    plot.addMarks(marks);
    curves.forEach(one -> plot.addBands(one, List.of(one.name())));
    curves.forEach(one -> plot.addMarkedLine(one, List.of(one.name()), wide ? 1 : 0.85));
    List<Series> entries = curves.stream()
        .sorted(Comparator.comparingDouble(one -> -one.samples().getLast().y()))
        .toList();
    Title legend = new Legend(entries, wide ? RIGHT : BOTTOM, wide ? width / 3 : width);
    legend.setMargin(wide ? plot.top() : 0, 0, 0, 0);
    Title note = Text.NOTE.paragraph(hiddenLines(plot));
    note.setPosition(BOTTOM);
    note.setPadding(4, 0, 0, 0);
    return new Layout(plot, plot.fullHeight(), List.of(note, legend));
  }

  @Override
  public Data data() {
    return Series.data(x, y, curves);
  }

  /** Names the lines that a later one covers, which would else seem not to have been measured. */
  private String hiddenLines(CurvePlot plot) {
    Map<String, List<String>> covered = new LinkedHashMap<>();
    for (int i = 0; i < curves.size(); i++) {
      Series under = curves.get(i);
      curves.stream()
          .skip(i + 1)
          .filter(over -> plot.covers(over, under))
          .reduce((lower, upper) -> upper)
          .ifPresent(over ->
              covered.computeIfAbsent(over.name(), _ -> new ArrayList<>()).add(under.name()));
    }
    return covered.entrySet().stream()
        .map(over ->
            "Hidden under " + over.getKey() + ": " + String.join("; ", over.getValue()) + ".")
        .collect(joining(" "));
  }
}
