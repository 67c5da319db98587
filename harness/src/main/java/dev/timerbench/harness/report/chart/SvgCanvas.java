package dev.timerbench.harness.report.chart;

import static java.lang.Integer.parseInt;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DOMGroupManager;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * Turns drawing into a small SVG. What belongs to a curve, or to a pair of them, goes in a group
 * that a page's script can show and hide: {@code data-a} and {@code data-b} name the curves, and
 * {@code data-points} has each point as {@code x y text}, with bars between them.
 */
final class SvgCanvas extends SVGGraphics2D {
  /** These are the same all through a chart, and Batik would repeat them on many elements. */
  private static final Map<String, String> COMMON = Map.of(
      "font-family", String.join(",", Theme.FAMILIES) + ",sans-serif",
      "text-rendering", "geometricPrecision",
      "stroke-linecap", "butt",
      "stroke-linejoin", "round",
      "xml:space", "default");

  /** A run of paths that differ only in shape. Group 1 is what follows the shape in each. */
  private static final Pattern LIKE_PATHS =
      Pattern.compile("<path d=\"[^\"]*+(\"[^>]*+>)(?:<path d=\"[^\"]*+\\1)*+");

  private static final Pattern RGB = Pattern.compile("rgb\\((\\d+),(\\d+),(\\d+)\\)");

  private final List<Element> groups = new ArrayList<>();
  private final List<String> points = new ArrayList<>();
  private List<String> curves = List.of();

  SvgCanvas() {
    super(context(), false);
  }

  /** Says that what follows belongs to these curves. Other kinds of canvas ignore it. */
  static void drawFor(Graphics2D g, List<String> curves) {
    if (g instanceof SvgCanvas svg && !curves.equals(svg.curves)) {
      svg.endGroup();
      svg.curves = curves;
    }
  }

  /** Gives the curve being drawn a point that a reader can pick, and its figures. */
  static void addPoint(Graphics2D g, double x, double y, String figures) {
    if (g instanceof SvgCanvas svg) {
      svg.points.add(Math.round(x) + " " + Math.round(y) + " " + figures);
    }
  }

  /** The axes hold all the data, so a clip would only add bulk. */
  @Override
  public void clip(Shape shape) {}

  @Override
  public void draw(Shape shape) {
    domGroupManager.addElement(path(shape), DOMGroupManager.DRAW);
  }

  @Override
  public void fill(Shape shape) {
    domGroupManager.addElement(path(shape), DOMGroupManager.FILL);
  }

  /** Ends the drawing. The result stands alone in a file, or inside a page. */
  String finish(Rectangle view) {
    endGroup();
    Element root = getRoot();
    root.setTextContent("");
    groups.forEach(root::appendChild);
    NodeList elements = root.getElementsByTagName("*");
    for (int i = elements.getLength() - 1; i >= 0; i--) {
      shorten((Element) elements.item(i));
    }
    root.setAttribute("width", Integer.toString(view.width));
    root.setAttribute("height", Integer.toString(view.height));
    root.setAttribute("viewBox", view.x + " " + view.y + " " + view.width + " " + view.height);
    root.setAttribute("style", "background:white");
    COMMON.forEach(root::setAttribute);
    StringWriter text = new StringWriter();
    try {
      // Batik's escapes for characters such as emoji are invalid XML, so they stay as UTF-8.
      stream(root, text, false, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Batik indents deeply, and refers to a DTD on the web.
    String svg = text.toString();
    String flat = svg.substring(svg.indexOf("<svg"))
        .replaceAll("\\R\\s*(?=/?>)", "")
        .replaceAll("\\R\\s*", " ");
    return LIKE_PATHS.matcher(flat).replaceAll(SvgCanvas::joinPaths);
  }

  private static void shorten(Element element) {
    COMMON.keySet().forEach(element::removeAttribute);
    for (String paint : List.of("fill", "stroke")) {
      Matcher rgb = RGB.matcher(element.getAttribute(paint));
      if (rgb.matches()) {
        element.setAttribute(
            paint,
            Theme.css(
                new Color(parseInt(rgb.group(1)), parseInt(rgb.group(2)), parseInt(rgb.group(3)))));
      }
    }
  }

  private void endGroup() {
    Element group = getTopLevelGroup(false);
    for (int i = 0; i < curves.size(); i++) {
      group.setAttribute(i == 0 ? "data-a" : "data-b", PrintableText.printable(curves.get(i)));
    }
    if (!points.isEmpty()) {
      group.setAttribute("data-points", String.join("|", points));
      points.clear();
    }
    if (group.hasChildNodes()) {
      groups.add(group);
    }
  }

  /** Batik's own paths have absolute coordinates, which take half as much room again. */
  private Element path(Shape shape) {
    StringBuilder data = new StringBuilder();
    double[] given = new double[6];
    long[] pen = new long[2];
    for (PathIterator parts = shape.getPathIterator(null); !parts.isDone(); parts.next()) {
      int kind = parts.currentSegment(given);
      int numbers = kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, kind);
      long[] origin = kind == PathIterator.SEG_MOVETO ? new long[2] : pen.clone();
      data.append("Mlqcz".charAt(kind));
      for (int i = 0; i < numbers; i++) {
        pen[i % 2] = Math.round(10 * given[i]);
        long tenths = pen[i % 2] - origin[i % 2];
        data.append(i == 0 || tenths < 0 ? "" : " ")
            .append(BigDecimal.valueOf(tenths, 1).stripTrailingZeros().toPlainString());
      }
    }
    Element path = getDOMFactory().createElementNS(SVG_NAMESPACE_URI, "path");
    path.setAttribute("d", data.toString());
    return path;
  }

  /** JFreeChart draws each marker and grid line alone, which makes an SVG a quarter larger. */
  private static String joinPaths(MatchResult run) {
    return run.group().replace(run.group(1) + "<path d=\"", "");
  }

  private static SVGGeneratorContext context() {
    try {
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(
          DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
      context.setPrecision(1);
      context.setComment(null);
      return context;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
