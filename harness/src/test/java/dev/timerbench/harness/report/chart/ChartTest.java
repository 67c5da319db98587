package dev.timerbench.harness.report.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.chart.GridChart.Side;
import dev.timerbench.harness.report.chart.GridChart.Tile;
import dev.timerbench.harness.report.chart.Series.Sample;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class ChartTest {
  private static final Caption CAPTION = new Caption("Title", "Subtitle");
  private static final Scale LOG = Scale.log("Value", Numbers::number);
  private static final Palette PALETTE = new Palette(List.of("a", "b", "c"));

  @Test
  void aNarrowLogarithmicRangeHasSeveralTicks() {
    assertThat(ticks(360, 2, 6.5)).containsExactly("2", "3", "4", "5", "6");
    for (double least = 1; least < 10; least += 0.25) {
      for (double most = least; most < 1e6; most *= 1.3) {
        assertThat(ticks(250, least, most)).as("%s to %s", least, most).hasSizeGreaterThan(2);
      }
    }
  }

  @Test
  void aLogarithmicAxisLabelsZeroAndNegativeValues() {
    assertThat(ticks(360, -100, 0, 1, 100)).contains("-100", "0", "100");
  }

  @Test
  void aSmallMapFillsItsWidthAndLeavesATieWhite() throws IOException {
    BufferedImage image = image(new GridChart(
        CAPTION,
        new Side("Across", List.of("1", "2")),
        new Side("Down", List.of("1")),
        List.of(List.of(new Tile(List.of("a", "b"), "2 tie"), new Tile(List.of("a"), "2×"))),
        PALETTE));
    int middle = image.getHeight() / 2;
    assertThat(new Color(image.getRGB(100, middle))).isEqualTo(Color.WHITE);
    assertThat(new Color(image.getRGB(image.getWidth() - 40, middle)))
        .isEqualTo(PALETTE.style("a").tint(0.36));
  }

  @Test
  void aBandBreaksOffAtASampleWithoutAnInterval() throws IOException {
    List<Sample> samples =
        List.of(new Sample(1, 2, 1, 900), new Sample(10, 2, 1, 900), new Sample(100, 2));
    BufferedImage image = image(
        new LineChart(CAPTION, LOG, LOG, List.of(new Series("a", PALETTE.style("a"), samples))));
    int middle = image.getHeight() / 2;
    assertThat(new Color(image.getRGB(image.getWidth() * 3 / 10, middle)))
        .isNotIn(Color.WHITE, Theme.GRID);
    assertThat(new Color(image.getRGB(image.getWidth() * 6 / 10, middle))).isEqualTo(Color.WHITE);
  }

  @Test
  void aNameStaysTextInTheSvg() throws Exception {
    String name = "<path d=\"M0 0 L1 1\"/> & 😀";
    Series series = new Series(name + "\0", PALETTE.style("a"), List.of(new Sample(1, 1)));
    Chart chart =
        new LineChart(CAPTION, LOG, Scale.log("Upright", Numbers::number), List.of(series));
    Document svg = DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(
            new ByteArrayInputStream(Picture.captioned(chart, Chart.WIDE).svg().getBytes(UTF_8)));
    assertThat(svg.getDocumentElement().getTextContent()).contains(name, "Upright");
    assertThat(XPathFactory.newInstance().newXPath().evaluate("//@data-a", svg))
        .isEqualTo(name + " ");
  }

  @Test
  void aMarksLabelAboveThePlotIsInThePng() {
    assertThat(Stream.of("here", "there")
            .map(label -> new LineChart(
                CAPTION, LOG, LOG, List.of(level("a", 1)), List.of(new Mark(label, 3, 2, 4))))
            .map(chart -> Arrays.hashCode(Picture.bare(chart, Chart.NARROW).png())))
        .doesNotHaveDuplicates();
  }

  @Test
  void aCoveredLineIsNamed() {
    Chart chart =
        new LineChart(CAPTION, LOG, LOG, List.of(level("a", 1), level("b", 2), level("c", 1)));
    assertThat(Picture.captioned(chart, Chart.WIDE).svg())
        .containsOnlyOnce("Hidden")
        .contains("Hidden under c: a.");
  }

  private static List<String> ticks(int height, double... values) {
    Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    return new LogScaleAxis(LOG, values)
        .refreshTicks(g, new AxisState(), new Rectangle(1, height), RectangleEdge.LEFT).stream()
            .map(NumberTick::getText)
            .toList();
  }

  private static BufferedImage image(Chart chart) throws IOException {
    return ImageIO.read(
        new ByteArrayInputStream(Picture.captioned(chart, Chart.WIDE).png()));
  }

  private static Series level(String name, double y) {
    return new Series(name, PALETTE.style(name), List.of(new Sample(1, y), new Sample(10, y)));
  }
}
