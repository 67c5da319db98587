package dev.timerbench.harness.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** The theme's colours and type, and the strokes that all charts are made of. */
final class Ink {
  static final Color TEXT = new Color(0x1c2128);
  static final Color MUTED = new Color(0x57606a);
  static final Color GRID = new Color(0xe4e7eb);
  static final int LINE_HEIGHT = 16;

  /** These have the same widths, so text measured here fits in the viewer's browser too. */
  static final List<String> FAMILIES = List.of("Arial", "Helvetica", "Liberation Sans");

  private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

  /** A kind of text. */
  enum Text {
    TITLE(Font.BOLD, 15, TEXT),
    BOLD(Font.BOLD, 12, TEXT),
    PLAIN(Font.PLAIN, 12, TEXT),
    NOTE(Font.PLAIN, 12, MUTED);

    @SuppressWarnings("ImmutableEnumChecker") // Fonts never change.
    final Font font;

    @SuppressWarnings("ImmutableEnumChecker") // Nor do colours.
    private final Color colour;

    Text(int weight, int size, Color colour) {
      this.font = FAMILIES.stream()
          .map(family -> new Font(family, weight, size))
          .filter(candidate -> candidate.getFamily().equals(candidate.getName()))
          .findFirst()
          .orElse(new Font(Font.SANS_SERIF, weight, size));
      this.colour = colour;
    }

    double width(String text) {
      return font.getStringBounds(text, MEASURE).getWidth();
    }

    double widest(Stream<String> texts) {
      return texts.mapToDouble(this::width).max().orElse(0);
    }

    /** Cuts from the middle, since variants of a structure differ at the end. */
    String fit(String text, double room) {
      String fitted = text;
      for (int length = Math.min(text.length(), 200);
          length > 3 && width(fitted) > room;
          length--) {
        fitted = StringUtils.abbreviateMiddle(text, "…", length);
      }
      return fitted;
    }

    /** Draws one line centred on y; x is its left end at an anchor of 0, and its right end at 1. */
    void draw(Graphics2D g, String text, double x, double y, double anchor) {
      g.setFont(font);
      g.setColor(colour);
      g.drawString(PrintableText.printable(text), (float) (x - anchor * width(text)), (float)
          (y + font.getSize() * 0.35));
    }

    /** Draws wrapped text below y, and returns the y below it. */
    int paragraph(Graphics2D g, String text, int top, int width) {
      String shown = StringUtils.abbreviate(PrintableText.printable(text), "…", 500);
      int columns = (int) (1.1 * shown.length() * width / Math.max(1, width(shown))) + 2;
      List<String> lines;
      do {
        lines = WordUtils.wrap(shown, --columns, "\n", true).lines().toList();
      } while (widest(lines.stream()) > width && columns > 1);
      int y = top;
      for (String line : lines) {
        draw(g, line, 0, y + font.getSize() * 0.6, 0);
        y += font.getSize() + 4;
      }
      return y;
    }
  }

  private Ink() {}

  static void fill(Graphics2D g, Shape shape, Color colour) {
    g.setColor(colour);
    g.fill(shape);
  }

  static void stroke(Graphics2D g, Shape shape, Color colour, float width, float... dashes) {
    g.setColor(colour);
    g.setStroke(new BasicStroke(
        width,
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        10,
        dashes.length == 0 ? null : dashes,
        0));
    g.draw(shape);
  }

  static Color translucent(Color colour, float opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }

  /** Adds a point to a path, which may be empty. */
  static void extend(Path2D path, double x, double y) {
    if (path.getCurrentPoint() == null) {
      path.moveTo(x, y);
    } else {
      path.lineTo(x, y);
    }
  }
}
