package dev.timerbench.harness.report.chart;

import static java.awt.RenderingHints.KEY_FRACTIONALMETRICS;
import static java.awt.RenderingHints.VALUE_FRACTIONALMETRICS_ON;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;

/** A chart drawn at one width. */
public final class Picture {
  private static final int MARGIN = 8;
  private static final int PNG_SCALE = 2;

  /** At its usual setting, compression is a third of the time that a report takes. */
  private static final float PNG_SPEED = 0.7f;

  static {
    // By default JFreeChart draws rotated text as outlines, and rounds the widths of letters.
    TextUtils.setUseDrawRotatedStringWorkaround(false);
    TextUtils.setUseFontMetricsGetStringBounds(true);
  }

  private final JFreeChart drawing;
  private final Rectangle view;
  private final String svg;

  /** Draws a chart under its caption. */
  public static Picture captioned(Chart chart, int width) {
    Caption caption = chart.caption();
    return new Picture(
        chart,
        width,
        List.of(Text.TITLE.paragraph(caption.title()), Text.NOTE.paragraph(caption.subtitle())));
  }

  /** Draws a chart for a document that sets its own caption. */
  public static Picture bare(Chart chart, int width) {
    return new Picture(chart, width, List.of());
  }

  private Picture(Chart chart, int width, List<Title> caption) {
    Chart.Layout layout = chart.layout(width - 2 * MARGIN);
    List<Title> titles =
        Stream.concat(caption.stream(), layout.titles().stream()).toList();
    drawing = new JFreeChart(null, null, layout.plot(), false);
    drawing.setBackgroundPaint(null);
    drawing.setPadding(new RectangleInsets(MARGIN, MARGIN, MARGIN, MARGIN));
    drawing.setSubtitles(titles);
    drawing.getRenderingHints().put(KEY_FRACTIONALMETRICS, VALUE_FRACTIONALMETRICS_ON);
    SvgCanvas g = new SvgCanvas();
    g.addRenderingHints(drawing.getRenderingHints());
    int height = layout.height() + heightOf(titles, width - 2 * MARGIN, g) + 2 * MARGIN;
    view = new Rectangle(-MARGIN, -MARGIN, width, height);
    drawing.draw(g, view);
    svg = g.finish(view);
  }

  /** JFreeChart fits a plot into what the titles leave; here the picture grows with them. */
  private static int heightOf(List<Title> titles, int width, Graphics2D g) {
    RectangleConstraint room =
        new RectangleConstraint(new Range(0, width), new Range(0, Integer.MAX_VALUE));
    return (int) Math.ceil(titles.stream()
        .filter(one -> RectangleEdge.isTopOrBottom(one.getPosition()))
        .mapToDouble(one -> one.arrange(g, room).height)
        .sum());
  }

  public String svg() {
    return svg;
  }

  public byte[] png() {
    BufferedImage image = new BufferedImage(
        view.width * PNG_SCALE, view.height * PNG_SCALE, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D g = image.createGraphics();
    g.setColor(Color.WHITE);
    g.fillRect(0, 0, image.getWidth(), image.getHeight());
    g.scale(PNG_SCALE, PNG_SCALE);
    drawOn(g);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam quickly = writer.getDefaultWriteParam();
    quickly.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    quickly.setCompressionQuality(PNG_SPEED);
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), quickly);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Its text is drawn as outlines, so that it needs no font. */
  public byte[] pdf() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument()) {
      PDPage page = new PDPage(new PDRectangle(view.width, view.height));
      document.addPage(page);
      PdfBoxGraphics2D g = new PdfBoxGraphics2D(document, view.width, view.height);
      drawOn(g);
      try (PDPageContentStream content = new PDPageContentStream(document, page)) {
        content.drawForm(g.getXFormObject());
      }
      document.save(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private void drawOn(Graphics2D g) {
    g.translate(MARGIN, MARGIN);
    drawing.draw(g, view);
    g.dispose();
  }
}
