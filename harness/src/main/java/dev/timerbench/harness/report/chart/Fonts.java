package dev.timerbench.harness.report.chart;

/** Whether this machine can draw text. */
public final class Fonts {
  public static final String MISSING =
      "Java finds no fonts. Install fontconfig, fonts-dejavu-core, libfreetype6 and libharfbuzz0b, then draw again";

  private Fonts() {}

  /** What a JVM throws without fonts depends on its version, and on which part is missing. */
  public static boolean arePresent() {
    System.setProperty("java.awt.headless", "true");
    try {
      Theme.Text.PLAIN.width("0");
      return true;
    } catch (InternalError | LinkageError | RuntimeException e) {
      return false;
    }
  }
}
