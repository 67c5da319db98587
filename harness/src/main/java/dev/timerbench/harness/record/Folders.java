package dev.timerbench.harness.record;

import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Output folders, which never overwrite earlier results. */
public final class Folders {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

  private static final String LOCK = ".timerbench-lock";

  /** A lock lasts for as long as its channel is held. */
  private static final Map<Path, FileChannel> CLAIMS = new HashMap<>();

  private Folders() {}

  /**
   * Creates the folder that the user chose, which must be new or empty, or else one under results/.
   */
  public static Path create(@Nullable Path chosen, String name) {
    Path folder = chosen != null ? chosen : newUnderResults(name);
    try {
      Files.createDirectories(folder);
      claim(folder);
      try (Stream<Path> files = Files.list(folder)) {
        if (files.anyMatch(file -> !file.endsWith(LOCK))) {
          throw new InputException(folder + " is not empty; choose a new or empty folder");
        }
      }
      return folder;
    } catch (IOException e) {
      throw InputException.cannot("write to", folder, e);
    }
  }

  /** Keeps other processes from writing results to a folder, until this one ends. */
  public static synchronized void claim(Path folder) {
    try {
      Path file = folder.toRealPath().resolve(LOCK);
      if (CLAIMS.containsKey(file)) {
        return;
      }
      FileChannel lock =
          FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        lock.close();
        throw new InputException("another timerbench is writing to " + folder);
      }
      CLAIMS.put(file, lock);
      file.toFile().deleteOnExit();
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

  private static Path newUnderResults(String name) {
    String base = slug(name) + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    Path results = Path.of("results");
    try {
      Files.createDirectories(results);
      for (int attempt = 1; ; attempt++) {
        Path folder = results.resolve(attempt == 1 ? base : base + "-" + attempt);
        try {
          return Files.createDirectory(folder);
        } catch (FileAlreadyExistsException taken) {
          // Another run began in the same second.
        }
      }
    } catch (IOException e) {
      throw InputException.cannot("write to", results, e);
    }
  }
}
