package dev.timerbench.harness.report.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.chart.GridChart.Side;
import dev.timerbench.harness.report.chart.GridChart.Tile;
import dev.timerbench.harness.report.chart.Ruler.Tick;
import dev.timerbench.harness.report.chart.Series.Sample;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ChartTest {
  private static final Caption CAPTION = new Caption("Title", "Subtitle");
  private static final Scale LOG = Scale.log("Value", Numbers::number);
  private static final Palette PALETTE = new Palette(List.of("a", "b", "c"));

  @Test
  void aNarrowLogarithmicRangeHasSeveralTicks() {
    assertThat(new Ruler(LOG, DoubleStream.of(2, 6.5)).ticks(360, label -> 26))
        .extracting(Tick::label)
        .containsExactly("2", "3", "4", "5", "6");
    for (double least = 1; least < 10; least += 0.25) {
      for (double most = least; most < 1e6; most *= 1.3) {
        assertThat(new Ruler(LOG, DoubleStream.of(least, most)).ticks(250, label -> 26))
            .as("%s to %s", least, most)
            .hasSizeGreaterThan(2);
      }
    }
  }

  @Test
  void aSmallMapFillsItsWidthAndLeavesATieWhite() {
    Chart map = new GridChart(
        CAPTION,
        new Side("Across", List.of("1", "2")),
        new Side("Down", List.of("1")),
        List.of(List.of(new Tile(List.of("a", "b"), "2 tie"), new Tile(List.of("a"), "2×"))),
        PALETTE);
    BufferedImage image = new BufferedImage(Chart.WIDE, 200, BufferedImage.TYPE_INT_ARGB);
    map.draw(image.createGraphics(), Chart.WIDE);
    assertThat(new Color(image.getRGB(50, 40), true).getAlpha()).isZero();
    assertThat(new Color(image.getRGB(Chart.WIDE - 10, 40)))
        .isEqualTo(PALETTE.style("a").tint(0.36));
  }

  @Test
  void aCoveredLineIsNamed() {
    Chart chart =
        new LineChart(CAPTION, LOG, LOG, List.of(level("a", 1), level("b", 2), level("c", 1)));
    assertThat(new String(new Picture(chart, Chart.WIDE).svg(), UTF_8))
        .containsOnlyOnce("Hidden")
        .contains("Hidden under c: a.");
  }

  private static Series level(String name, double y) {
    return new Series(name, PALETTE.style(name), List.of(new Sample(1, y), new Sample(10, y)));
  }
}
