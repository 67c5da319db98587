package dev.timerbench.harness.config;

import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A jar of a user's structures.
 *
 * @param build if not null, its structures are named {@code BUILD/NAME}, so that several builds of
 *     one can race
 */
public record Plugin(String path, String sha256, @Nullable String build) implements Serializable {
  private static final Pattern NAMED = Pattern.compile("([\\w.-]+)=(.+)");

  /** Reads {@code JAR} or {@code BUILD=JAR}. */
  public static Plugin parse(String text) {
    Matcher named = NAMED.matcher(text);
    boolean hasName = named.matches() && !Files.exists(Path.of(text));
    SourceFile jar = SourceFile.of(Path.of(hasName ? named.group(2) : text));
    return new Plugin(
        jar.path(), jar.sha256(), hasName ? named.group(1).toLowerCase(Locale.ROOT) : null);
  }

  /** Returns this, having checked that the jar is as it was. */
  public Plugin unchanged() {
    new SourceFile(path, sha256).unchanged();
    return this;
  }
}
