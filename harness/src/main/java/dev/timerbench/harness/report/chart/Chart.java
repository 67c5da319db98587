package dev.timerbench.harness.report.chart;

import java.util.List;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.Title;

/** Something that can be drawn at any width. */
public interface Chart {
  /** Fits a laptop's page, or the text width of a paper. */
  int WIDE = 820;

  /** Fits a phone, or one column of a paper. */
  int NARROW = 360;

  /** A plot, its height with its axes, and the legend and notes around it, outermost first. */
  record Layout(XYPlot plot, int height, List<Title> titles) {}

  Caption caption();

  /** Returns everything below the caption. */
  Layout layout(int width);
}
