package dev.timerbench.harness.report.chart;

import static java.awt.RenderingHints.KEY_FRACTIONALMETRICS;
import static java.awt.RenderingHints.VALUE_FRACTIONALMETRICS_ON;

import dev.timerbench.harness.report.chart.Theme.Text;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A chart drawn at one width. */
public final class Picture {
  private static final int MARGIN = 8;
  private static final int PNG_SCALE = 2;

  /** Batik repeats these on many elements, to no use. */
  private static final List<String> REPEATED =
      List.of("font-family", "text-rendering", "xml:space");

  /** A run of paths that differ only in shape. Group 1 is what follows the shape in each. */
  private static final Pattern LIKE_PATHS =
      Pattern.compile("<path d=\"[^\"]*+(\"[^>]*+>)(?:<path d=\"[^\"]*+\\1)*+");

  static {
    // By default JFreeChart draws rotated text as outlines, and rounds the widths of letters.
    TextUtils.setUseDrawRotatedStringWorkaround(false);
    TextUtils.setUseFontMetricsGetStringBounds(true);
    // Else each PNG goes through a temporary file.
    ImageIO.setUseCache(false);
  }

  private final String title;
  private final JFreeChart drawing;
  private final int width;
  private final int height;
  private final byte[] svg;

  Picture(Chart chart, int width) {
    this.title = chart.caption().title();
    this.width = width;
    Chart.Layout layout = chart.layout(width - 2 * MARGIN);
    List<Title> titles = new ArrayList<>(layout.titles());
    titles.add(0, Text.TITLE.paragraph(title));
    titles.add(1, Text.NOTE.paragraph(chart.caption().subtitle()));
    drawing = new JFreeChart(null, null, layout.plot(), false);
    drawing.setBackgroundPaint(null);
    drawing.setPadding(new RectangleInsets(MARGIN, MARGIN, MARGIN, MARGIN));
    drawing.setSubtitles(titles);
    SVGGraphics2D g = svgCanvas();
    drawing.getRenderingHints().put(KEY_FRACTIONALMETRICS, VALUE_FRACTIONALMETRICS_ON);
    g.addRenderingHints(drawing.getRenderingHints());
    height = layout.height() + heightOf(titles, g) + 2 * MARGIN;
    draw(g);
    svg = toSvg(g);
  }

  /** JFreeChart fits a plot into what the titles leave; here the picture grows with them. */
  private int heightOf(List<Title> titles, Graphics2D g) {
    RectangleConstraint room =
        new RectangleConstraint(new Range(0, width - 2 * MARGIN), new Range(0, Integer.MAX_VALUE));
    return (int) Math.ceil(titles.stream()
        .filter(one -> RectangleEdge.isTopOrBottom(one.getPosition()))
        .mapToDouble(one -> one.arrange(g, room).height)
        .sum());
  }

  private byte[] toSvg(SVGGraphics2D g) {
    Element root = g.getRoot();
    NodeList elements = root.getElementsByTagName("*");
    for (int i = elements.getLength() - 1; i >= 0; i--) {
      REPEATED.forEach(((Element) elements.item(i))::removeAttribute);
    }
    root.setAttribute("width", Integer.toString(width));
    root.setAttribute("height", Integer.toString(height));
    root.setAttribute("viewBox", -MARGIN + " " + -MARGIN + " " + width + " " + height);
    root.setAttribute("style", "background:white");
    root.setAttribute("font-family", String.join(",", Theme.FAMILIES) + ",sans-serif");
    root.setAttribute("text-rendering", "geometricPrecision");
    StringWriter text = new StringWriter();
    try {
      // Batik's escapes for characters such as emoji are invalid XML, so they stay as UTF-8.
      g.stream(root, text, false, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Batik indents deeply, and refers to a DTD on the web.
    String flat = text.toString().replaceFirst("(?s)<!DOCTYPE.*?>", "").replaceAll("\\R\\s*", " ");
    return LIKE_PATHS.matcher(flat).replaceAll(Picture::joinPaths).getBytes(StandardCharsets.UTF_8);
  }

  /** JFreeChart draws each marker and grid line alone, which makes an SVG a quarter larger. */
  private static String joinPaths(MatchResult run) {
    return run.group().replace(run.group(1) + "<path d=\"", "").replace(" L", "L");
  }

  public String title() {
    return title;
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
    g.setColor(Color.WHITE);
    g.fillRect(0, 0, image.getWidth(), image.getHeight());
    g.scale(PNG_SCALE, PNG_SCALE);
    g.translate(MARGIN, MARGIN);
    draw(g);
    g.dispose();
    try {
      return ChartUtils.encodeAsPNG(image);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void draw(Graphics2D g) {
    drawing.draw(g, new Rectangle(-MARGIN, -MARGIN, width, height));
  }

  private static SVGGraphics2D svgCanvas() {
    try {
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
      context.setPrecision(1);
      context.setComment(null);
      return new SVGGraphics2D(context, false) {
        // The axes hold all the data, so a clip would only add bulk.
        @Override
        public void clip(Shape shape) {}

        // As paths, lines can be joined too.
        @Override
        public void draw(Shape shape) {
          super.draw(new Path2D.Double(shape));
        }
      };
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
