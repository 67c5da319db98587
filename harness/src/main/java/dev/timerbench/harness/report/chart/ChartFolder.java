package dev.timerbench.harness.report.chart;

import dev.timerbench.harness.record.Folders;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;

/** Draws the figures of one page, and keeps the charts folder beside it. */
public final class ChartFolder {
  public static final String NO_FONTS =
      "Java finds no fonts. Install fontconfig, fonts-dejavu-core, libfreetype6 and libharfbuzz0b, then draw again";

  private static final String FOLDER = "charts";

  /** Lists the charts that were drawn, so that a redraw removes those and nothing else. */
  private static final String LIST = ".drawn";

  private final Path charts;

  /** Removes the charts of an earlier drawing from a run's folder. */
  public ChartFolder(Path folder) {
    if (!hasFonts()) {
      throw new InputException("the results are saved, but cannot be drawn: " + NO_FONTS);
    }
    charts = folder.resolve(FOLDER);
    try {
      Files.createDirectories(charts);
      Path list = charts.resolve(LIST);
      for (String name : Files.exists(list) ? Files.readAllLines(list) : List.<String>of()) {
        if (name.matches("[a-z0-9-]+")) {
          Files.deleteIfExists(charts.resolve(name + ".png"));
          Files.deleteIfExists(charts.resolve(name + ".svg"));
        }
      }
      Files.writeString(list, "");
    } catch (IOException e) {
      throw InputException.cannot("write to", charts, e);
    }
  }

  /**
   * Draws a chart, and saves it as PNG and SVG.
   *
   * @param wide whether it takes a large screen's full width
   * @param name any text to name the files after; if empty, none is saved
   */
  public DrawnChart draw(Chart chart, boolean wide, String name) {
    Picture narrow = new Picture(chart, Chart.NARROW);
    Picture picture = wide ? new Picture(chart, Chart.WIDE) : narrow;
    return new DrawnChart(
        picture,
        wide ? Optional.of(narrow) : Optional.empty(),
        name.isEmpty() ? Optional.empty() : Optional.of(write(name, picture)));
  }

  private String write(String text, Picture picture) {
    String name = Folders.slug(text);
    for (int copy = 2; isTaken(name); copy++) {
      name = Folders.slug(text) + "-" + copy;
    }
    try {
      Files.writeString(charts.resolve(LIST), name + "\n", StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw InputException.cannot("write to", charts, e);
    }
    Folders.replace(charts.resolve(name + ".svg"), picture.svg());
    Folders.replace(charts.resolve(name + ".png"), picture.png());
    return FOLDER + "/" + name;
  }

  /** By an earlier chart of this page, or by a file of the user's. */
  private boolean isTaken(String name) {
    return Files.exists(charts.resolve(name + ".svg"))
        || Files.exists(charts.resolve(name + ".png"));
  }

  /** What a JVM throws without fonts depends on its version, and on which part is missing. */
  public static boolean hasFonts() {
    System.setProperty("java.awt.headless", "true");
    try {
      Theme.Text.PLAIN.width("0");
      return true;
    } catch (InternalError | LinkageError | RuntimeException e) {
      return false;
    }
  }
}
