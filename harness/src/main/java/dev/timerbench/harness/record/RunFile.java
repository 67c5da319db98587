package dev.timerbench.harness.record;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.timerbench.harness.config.Json;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A folder's run.json, in a format that this version can read. */
public final class RunFile {
  private static final String NAME = "run.json";
  private static final long MAX_BYTES = 256L << 20;

  /** What must be known before the rest can be read. */
  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Heading(@Nullable Integer format, @Nullable JsonNode study) {}

  private final Path folder;
  private final Heading heading;

  private RunFile(Path folder, Heading heading) {
    this.folder = folder;
    this.heading = heading;
  }

  public static void write(Path folder, Record run) {
    try {
      Folders.replace(
          folder.resolve(NAME),
          Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(run));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static RunFile in(Path folder) {
    if (Files.isRegularFile(folder)) {
      throw new InputException(folder + " is a file; give the run's folder");
    }
    Heading heading = parse(folder, Heading.class);
    int format = heading == null || heading.format() == null ? 0 : heading.format();
    if (format < Run.FIRST_FORMAT || format > Run.FORMAT) {
      throw new InputException(folder.resolve(NAME)
          + (format > Run.FORMAT
              ? " has format " + format + ", which needs a newer timerbench"
              : " is not a timerbench run"));
    }
    return new RunFile(folder, heading);
  }

  /** Returns whether it is on the track of threads and real time. */
  public boolean holdsStudy() {
    return heading.study() != null && heading.study().isObject();
  }

  /** Reads a run on the virtual clock. */
  public Run run() {
    if (holdsStudy()) {
      throw new InputException(folder
          + " is a run of threads or services, which cannot be joined or compared with another");
    }
    return read(Run.class);
  }

  public <T> T read(Class<T> type) {
    return parse(folder, type);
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
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      throw new InputException(
          file, place == null ? 1 : place.getLineNr(), "damaged: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw InputException.cannot("read", file, e);
    }
  }
}
