package dev.timerbench.harness.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.report.chart.Fonts;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** A folder of drawn files, from which a redraw removes those and nothing else. */
final class DrawnFolder {
  /** Lists the files that were drawn. Version 0.1.0 gave one name for a chart's PNG and SVG. */
  private static final String LIST = ".drawn";

  private final Path folder;

  /** Removes the files of an earlier drawing. */
  DrawnFolder(Path folder) {
    if (!Fonts.arePresent()) {
      throw new InputException(
          "no picture can be drawn, though any results are saved: " + Fonts.MISSING);
    }
    this.folder = folder;
    try {
      Files.createDirectories(folder);
      Path list = folder.resolve(LIST);
      for (String name : Files.exists(list) ? Files.readAllLines(list) : List.<String>of()) {
        if (name.matches("[a-z0-9-]+(\\.[a-z]+)?")) {
          for (String file :
              name.contains(".") ? List.of(name) : List.of(name + ".png", name + ".svg")) {
            Files.deleteIfExists(folder.resolve(file));
          }
        }
      }
      Files.writeString(list, "");
    } catch (IOException e) {
      throw InputException.cannot("write to", folder, e);
    }
  }

  /** Returns a name, after any text, that no file has with any of these extensions. */
  String freeName(String text, String... extensions) {
    return Stream.iterate(1, copy -> copy + 1)
        .map(copy -> Folders.slug(text) + (copy == 1 ? "" : "-" + copy))
        .filter(name -> Stream.of(extensions)
            .noneMatch(extension -> Files.exists(folder.resolve(name + extension))))
        .findFirst()
        .orElseThrow();
  }

  void write(String file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  void write(String file, byte[] content) {
    try {
      Files.writeString(folder.resolve(LIST), file + "\n", StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw InputException.cannot("write to", folder, e);
    }
    Folders.replace(folder.resolve(file), content);
  }
}
