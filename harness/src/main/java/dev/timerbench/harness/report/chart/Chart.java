package dev.timerbench.harness.report.chart;

import java.awt.Graphics2D;

/** Something that can be drawn at any width. */
public interface Chart {
  /** Fits a laptop's page, or the text width of a paper. */
  int WIDE = 820;

  /** Fits a phone, or one column of a paper. */
  int NARROW = 360;

  Caption caption();

  /** Draws everything below the caption, from y = 0, and returns the height used. */
  int draw(Graphics2D g, int width);
}
