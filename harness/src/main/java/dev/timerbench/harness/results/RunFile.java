package dev.timerbench.harness.results;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes a folder's run.json. */
public final class RunFile {
  private static final String NAME = "run.json";
  private static final long MAX_BYTES = 256L << 20;

  private RunFile() {}

  public static void write(Path folder, Record run) {
    try {
      Folders.replace(
          folder.resolve(NAME),
          Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(run));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a run on the virtual clock. */
  public static Run read(Path folder) {
    if (holdsStudy(folder)) {
      throw new InputException(folder
          + " is a run of threads or services, which cannot be joined or compared with another");
    }
    return read(folder, Run.class);
  }

  /** Returns whether a run is on the track of threads and real time. */
  public static boolean holdsStudy(Path folder) {
    return read(folder, JsonNode.class).has("study");
  }

  public static <T> T read(Path folder, Class<T> type) {
    if (Files.isRegularFile(folder)) {
      throw new InputException(folder + " is a file; give the run's folder");
    }
    Path file = folder.resolve(NAME);
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new InputException(file + " is larger than the limit of 256 MiB");
      }
      byte[] content = Files.readAllBytes(file);
      int format = Json.MAPPER.readTree(content).path("format").asInt();
      if (format != Run.FORMAT) {
        throw new InputException(file
            + (format > Run.FORMAT
                ? " has format " + format + ", which needs a newer timerbench"
                : " is not a timerbench run"));
      }
      return Json.MAPPER
          .readerFor(type)
          .with(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .readValue(content);
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      throw new InputException(
          file, place == null ? 1 : place.getLineNr(), "damaged: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw InputException.cannot("read", file, e);
    }
  }
}
