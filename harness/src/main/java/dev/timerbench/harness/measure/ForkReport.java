package dev.timerbench.harness.measure;

import dev.timerbench.harness.results.Cost;
import dev.timerbench.harness.results.Status;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.SerializationException;
import org.apache.commons.lang3.SerializationUtils;

/**
 * What a fork learns that JMH does not carry back. It is serialized as JMH's own results are, since
 * any other format has classes to load.
 *
 * @param compilingMillis by sample that was played, how long the JIT worked during it
 */
record ForkReport(
    Status status,
    String reason,
    Map<Cost, Double> costs,
    double eventsPerCall,
    List<Long> compilingMillis)
    implements Serializable {
  static ForkReport of(Status status, String reason) {
    return new ForkReport(status, reason, Map.of(), 0, List.of());
  }

  void write(Path file) {
    try {
      Files.write(file, SerializationUtils.serialize(this));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns nothing if the fork ended before it had written all of its report. */
  static Optional<ForkReport> read(Path file) throws IOException {
    try {
      return Files.exists(file)
          ? Optional.of(SerializationUtils.<ForkReport>deserialize(Files.readAllBytes(file)))
          : Optional.empty();
    } catch (SerializationException cutShort) {
      return Optional.empty();
    }
  }
}
