package dev.timerbench.harness.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.TextAnchor;

/** The colours, fonts and strokes of all charts. */
public final class Theme {
  public static final Color TEXT = new Color(0x1c2128);
  public static final Color MUTED = new Color(0x57606a);
  public static final Color GRID = new Color(0xe4e7eb);
  static final Color SHADE = new Color(0x1a57606a, true);

  /** These have the same widths, so text measured here fits in the viewer's browser too. */
  static final List<String> FAMILIES = List.of("Arial", "Helvetica", "Liberation Sans");

  private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

  /** A kind of text. */
  @SuppressWarnings("ImmutableEnumChecker") // Fonts and colours never change.
  public enum Text {
    TITLE(Font.BOLD, 15, TEXT),
    BOLD(Font.BOLD, 12, TEXT),
    PLAIN(Font.PLAIN, 12, TEXT),
    NOTE(Font.PLAIN, 12, MUTED);

    final Font font;
    final Color colour;

    Text(int weight, int size, Color colour) {
      this.font = FAMILIES.stream()
          .map(family -> new Font(family, weight, size))
          .filter(candidate -> candidate.getFamily().equals(candidate.getName()))
          .findFirst()
          .orElse(new Font(Font.SANS_SERIF, weight, size));
      this.colour = colour;
    }

    public double width(String text) {
      return font.getStringBounds(text, MEASURE).getWidth();
    }

    double widest(Stream<String> texts) {
      return texts.mapToDouble(this::width).max().orElse(0);
    }

    /** Cuts from the middle, since variants of a structure differ at the end. */
    public String fit(String text, double room) {
      String fitted = text;
      for (int length = Math.min(text.length(), 200);
          length > 3 && width(fitted) > room;
          length--) {
        fitted = StringUtils.abbreviateMiddle(text, "…", length);
      }
      return PrintableText.printable(fitted);
    }

    public void drawCentred(Graphics2D g, String text, double x, double y) {
      draw(g, text, x, y, TextAnchor.CENTER);
    }

    public void drawLeft(Graphics2D g, String text, double x, double y) {
      draw(g, text, x, y, TextAnchor.CENTER_LEFT);
    }

    private void draw(Graphics2D g, String text, double x, double y, TextAnchor anchor) {
      g.setFont(font);
      g.setColor(colour);
      TextUtils.drawAlignedString(PrintableText.printable(text), g, (float) x, (float) y, anchor);
    }

    TextTitle paragraph(String text) {
      TextTitle title =
          new TextTitle(StringUtils.abbreviate(PrintableText.printable(text), "…", 500), font);
      title.setPaint(colour);
      title.setHorizontalAlignment(HorizontalAlignment.LEFT);
      title.setTextAlignment(HorizontalAlignment.LEFT);
      title.setPadding(0, 0, 5, 0);
      return title;
    }
  }

  private Theme() {}

  public static BasicStroke stroke(float width, float... dashes) {
    float[] pattern = dashes.length == 0 ? null : dashes;
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 10, pattern, 0);
  }

  static String css(Color colour) {
    return "#" + HexFormat.of().toHexDigits(colour.getRGB()).substring(2);
  }
}
