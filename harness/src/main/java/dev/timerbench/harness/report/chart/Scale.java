package dev.timerbench.harness.report.chart;

import java.util.List;
import java.util.function.DoubleFunction;

/**
 * What one axis of a chart means.
 *
 * @param unit of its values in a CSV file, where no label gives it; empty if the title says all
 * @param logarithmic if so, it still has room for 0 when the data need it
 * @param ticks the values that a logarithmic scale labels where there is room; if empty, round ones
 */
public record Scale(
    String title,
    String unit,
    boolean logarithmic,
    DoubleFunction<String> format,
    List<Double> ticks) {

  public static Scale log(String title, DoubleFunction<String> format) {
    return new Scale(title, "", true, format, List.of());
  }

  /** Returns a linear scale, which always includes 0. */
  public static Scale linear(String title, DoubleFunction<String> format) {
    return new Scale(title, "", false, format, List.of());
  }

  public Scale withTicks(List<Double> ticks) {
    return new Scale(title, unit, logarithmic, format, ticks);
  }

  public Scale in(String unit) {
    return new Scale(title, unit, logarithmic, format, ticks);
  }

  String column() {
    return unit.isEmpty() ? title : title + " (" + unit + ")";
  }

  String label(double value) {
    return PrintableText.printable(format.apply(value));
  }
}
