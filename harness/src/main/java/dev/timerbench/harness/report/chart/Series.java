package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.record.Digits;
import java.util.List;
import java.util.stream.Stream;

/** A named line, with its samples in ascending order of x. */
public record Series(String name, Style style, List<Sample> samples) {

  /** A value with its interval. */
  public record Sample(double x, double y, double low, double high) {

    /** A value without an interval. */
    public Sample(double x, double y) {
      this(x, y, y, y);
    }

    boolean hasInterval() {
      return low < high;
    }

    /** Returns the value and the ends of its interval, as a CSV file has them. */
    Stream<Double> figures() {
      return Stream.of(y, hasInterval() ? low : Double.NaN, hasInterval() ? high : Double.NaN)
          .map(Digits::stored);
    }
  }

  static Chart.Data data(Scale x, Scale y, List<Series> all) {
    return new Chart.Data(
        List.of("series", x.column(), y.column(), "low", "high"),
        all.stream()
            .flatMap(one -> one.samples.stream()
                .map(
                    sample -> Stream.<Object>concat(Stream.of(one.name, sample.x), sample.figures())
                        .toList()))
            .toList());
  }
}
