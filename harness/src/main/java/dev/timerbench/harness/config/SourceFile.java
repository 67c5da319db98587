package dev.timerbench.harness.config;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.trace.NamedTrace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A user's file that a run depends on: its path as given, and a digest to tell if it has changed.
 */
public record SourceFile(String path, String sha256) {
  public static SourceFile of(Path file) {
    try (InputStream bytes = NamedTrace.open(file)) {
      return new SourceFile(file.toString(), DigestUtils.sha256Hex(bytes));
    } catch (IOException e) {
      throw InputException.cannot("read", file, e);
    }
  }

  /** Returns the file, having checked that it is as it was. */
  public Path unchanged() {
    Path file = Path.of(path);
    if (!of(file).sha256.equals(sha256)) {
      throw new InputException(file + " has changed since the run began");
    }
    return file;
  }
}
