package dev.timerbench.harness.report.chart;

import java.util.List;

/** A named line, with its samples in ascending order of x. */
public record Series(String name, Style style, List<Sample> samples) {
  /** A value with its interval. */
  public record Sample(double x, double y, double low, double high) {
    /** A value without an interval. */
    public Sample(double x, double y) {
      this(x, y, y, y);
    }
  }
}
