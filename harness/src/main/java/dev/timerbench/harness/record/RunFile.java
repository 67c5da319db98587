package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.timerbench.harness.config.Json;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** Writes a folder's run.json, and reads one of any format. */
public final class RunFile {
  public static final String NAME = "run.json";
  private static final long MAX_BYTES = 256L << 20;

  /** What must be known before the rest can be read. */
  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Heading(@Nullable Integer format, @Nullable JsonNode study) {}

  private RunFile() {}

  public static void write(Path folder, Run run) {
    Folders.replace(
        folder.resolve(NAME), Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(run));
  }

  /** Refuses a folder that holds no run of a known format, without reading the run. */
  public static void check(Path folder) {
    heading(folder);
  }

  public static Run read(Path folder) {
    Heading heading = heading(folder);
    if (requireNonNull(heading.format()) == Run.FORMAT) {
      return parse(folder, Run.class);
    }
    try {
      return heading.study() == null
          ? parse(folder, OldTapeRun.class).migrate()
          : parse(folder, OldThreadsRun.class).migrate();
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException missingPart) {
      throw new InputException(folder.resolve(NAME) + " is damaged: a part of the run is missing");
    }
  }

  private static Heading heading(Path folder) {
    if (Files.isRegularFile(folder)) {
      throw new InputException(folder + " is a file; give the run's folder");
    }
    Heading heading = requireNonNullElse(parse(folder, Heading.class), new Heading(null, null));
    int format = requireNonNullElse(heading.format(), 0);
    if (format < 1 || format > Run.FORMAT) {
      throw new InputException(folder.resolve(NAME)
          + (format > Run.FORMAT
              ? " has format " + format + ", which needs a newer timerbench"
              : " is not a timerbench run"));
    }
    return heading;
  }

  private static <T> T parse(Path folder, Class<T> type) {
    Path file = folder.resolve(NAME);
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new InputException(file + " is larger than the limit of 256 MiB");
      }
      return Json.MAPPER
          .readerFor(type)
          .with(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .readValue(Files.readAllBytes(file));
    } catch (JacksonException e) {
      TokenStreamLocation place = e.getLocation();
      throw new InputException(
          file, place == null ? 1 : place.getLineNr(), "damaged: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw InputException.cannot("read", file, e);
    }
  }
}
