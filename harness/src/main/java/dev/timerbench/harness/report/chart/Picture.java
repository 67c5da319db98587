package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.report.chart.Ink.Text;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A chart drawn at one width. */
public final class Picture {
  private static final int MARGIN = 8;
  private static final int PNG_SCALE = 2;

  private final Chart chart;
  private final int width;
  private final int height;
  private final byte[] svg;

  Picture(Chart chart, int width) {
    this.chart = chart;
    this.width = width;
    SVGGraphics2D g = svgCanvas();
    height = paint(g);
    Element root = g.getRoot();
    root.setAttribute("width", Integer.toString(width));
    root.setAttribute("height", Integer.toString(height));
    root.setAttribute("viewBox", "0 0 " + width + " " + height);
    root.setAttribute("style", "background:white");
    NodeList elements = root.getElementsByTagName("*");
    for (int i = elements.getLength() - 1; i >= 0; i--) {
      ((Element) elements.item(i)).removeAttribute("font-family");
    }
    root.setAttribute("font-family", String.join(",", Ink.FAMILIES) + ",sans-serif");
    StringWriter text = new StringWriter();
    try {
      g.stream(root, text, false, true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Batik indents deeply, and refers to a DTD on the web.
    svg = text.toString()
        .replaceFirst("(?s)<!DOCTYPE.*?>", "")
        .replaceAll("\\R\\s*", " ")
        .getBytes(StandardCharsets.UTF_8);
  }

  public String title() {
    return chart.caption().title();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns the SVG as the source of an image in a page. */
  public String dataUri() {
    return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg);
  }

  byte[] svg() {
    return svg;
  }

  byte[] png() {
    BufferedImage image =
        new BufferedImage(width * PNG_SCALE, height * PNG_SCALE, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D g = image.createGraphics();
    g.scale(PNG_SCALE, PNG_SCALE);
    Ink.fill(g, new Rectangle(width, height), Color.WHITE);
    paint(g);
    g.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private int paint(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    int inner = width - 2 * MARGIN;
    g.translate(MARGIN, MARGIN);
    int top = Text.TITLE.paragraph(g, chart.caption().title(), 0, inner);
    top = Text.NOTE.paragraph(g, chart.caption().subtitle(), top + 1, inner) + 6;
    g.translate(0, top);
    return top + chart.draw(g, inner) + 2 * MARGIN;
  }

  private static SVGGraphics2D svgCanvas() {
    try {
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
      context.setPrecision(1);
      context.setComment(null);
      return new SVGGraphics2D(context, false) {
        /** Rulers hold all the data, so a clip would only add bulk. */
        @Override
        public void clip(Shape shape) {}
      };
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
