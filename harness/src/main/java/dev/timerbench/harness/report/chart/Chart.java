package dev.timerbench.harness.report.chart;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.Drawable;

/** Something that can be drawn at any width. */
public interface Chart {
  /** Fits a laptop's page, or the text width of a paper. */
  int WIDE = 820;

  /** Fits a phone, or one column of a paper. */
  int NARROW = 360;

  /** A plot, its height with its axes, and the legend and notes around it, outermost first. */
  record Layout(XYPlot plot, int height, List<Title> titles) {

    /** Returns a layout for what JFreeChart has no plot for. */
    public static Layout drawn(Drawable drawing, int height, List<Title> titles) {
      XYPlot plot = new XYPlot() {
        @Override
        public void draw(
            Graphics2D g,
            Rectangle2D area,
            Point2D anchor,
            PlotState parent,
            PlotRenderingInfo info) {
          drawing.draw(g, area);
        }
      };
      return new Layout(plot, height, titles);
    }
  }

  /** The values that are drawn. A cell is a number, NaN if there is none, or text. */
  record Data(List<String> header, List<? extends List<?>> rows) {}

  Caption caption();

  /** Returns everything below the caption. */
  Layout layout(int width);

  Data data();

  /** Returns the curves that a reader may show and hide. */
  default List<Series> curves() {
    return List.of();
  }
}
