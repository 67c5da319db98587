package dev.timerbench.harness.results;

import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Output folders, which never overwrite earlier results. */
public final class Folders {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

  private Folders() {}

  /**
   * Creates the folder that the user chose, which must be new or empty, or else one under results/.
   */
  public static Path create(@Nullable Path chosen, String name) {
    Path folder = chosen != null ? chosen : unusedUnderResults(name);
    try {
      Files.createDirectories(folder);
      try (Stream<Path> files = Files.list(folder)) {
        if (files.findAny().isPresent()) {
          throw new InputException(folder + " is not empty; choose a new or empty folder");
        }
      }
      Files.delete(Files.createTempFile(folder, "probe", ""));
      return folder;
    } catch (IOException e) {
      throw InputException.cannot("write to", folder, e);
    }
  }

  /** Returns a user's text as part of a file name: letters, digits and dashes only. */
  public static String slug(String text) {
    String slug =
        text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
    return slug.isEmpty() ? "unnamed" : slug.substring(0, Math.min(60, slug.length()));
  }

  /** Writes a file whole or not at all, so that a kill leaves the last good version. */
  public static void replace(Path file, byte[] content) {
    Path draft = file.resolveSibling(file.getFileName() + ".part");
    try {
      Files.write(draft, content);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw InputException.cannot("write", file, e);
    }
  }

  private static Path unusedUnderResults(String name) {
    String base = slug(name) + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    Path folder = Path.of("results", base);
    for (int attempt = 2; Files.exists(folder); attempt++) {
      folder = Path.of("results", base + "-" + attempt);
    }
    return folder;
  }
}
