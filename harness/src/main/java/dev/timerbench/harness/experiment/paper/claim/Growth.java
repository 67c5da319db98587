package dev.timerbench.harness.experiment.paper.claim;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** How a cost grows with the number of timers, slowest first. */
public enum Growth {
  CONSTANT("O(1)"),
  LOGARITHMIC("O(log n)"),
  LINEAR("O(n)");

  /** A logarithm has a log-log slope of over 0.1 at the sizes used. */
  private static final double FLAT_SLOPE = 0.05;

  private final String notation;

  Growth(String notation) {
    this.notation = notation;
  }

  /** Fits counts by size. The call itself is one more unit, so a count near 0 is not growth. */
  public static Growth fit(Map<Integer, Double> counts) {
    if (line(counts, StrictMath::log, StrictMath::log1p).getSlope() < FLAT_SLOPE) {
      return CONSTANT;
    }
    return line(counts, StrictMath::log, y -> y).getRSquare() > line(counts).getRSquare()
        ? LOGARITHMIC
        : LINEAR;
  }

  public static double logLogSlope(Map<Integer, Double> counts) {
    return line(counts, StrictMath::log, StrictMath::log).getSlope();
  }

  /** Returns the least-squares line through some values by size. */
  public static SimpleRegression line(Map<Integer, Double> values) {
    return line(values, x -> x, y -> y);
  }

  private static SimpleRegression line(
      Map<Integer, Double> values, DoubleUnaryOperator x, DoubleUnaryOperator y) {
    SimpleRegression line = new SimpleRegression();
    values.forEach((size, value) -> line.addData(x.applyAsDouble(size), y.applyAsDouble(value)));
    return line;
  }

  @Override
  public String toString() {
    return notation;
  }
}
