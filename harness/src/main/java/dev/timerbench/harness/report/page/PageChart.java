package dev.timerbench.harness.report.page;

import dev.timerbench.harness.report.chart.Chart;

/**
 * A chart on a page.
 *
 * @param file any text to name its files after; empty if only the page holds it
 */
public record PageChart(Chart chart, boolean wide, String file) {

  public static PageChart wide(String file, Chart chart) {
    return new PageChart(chart, true, file);
  }

  public static PageChart narrow(String file, Chart chart) {
    return new PageChart(chart, false, file);
  }

  int width() {
    return wide ? Chart.WIDE : Chart.NARROW;
  }

  byte[] csv() {
    Chart.Data data = chart.data();
    return Csv.bytes(data.header(), data.rows());
  }
}
