package dev.timerbench.harness.measure;

import dev.timerbench.harness.results.Cost;
import dev.timerbench.harness.results.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * What a fork learns that JMH does not carry back. It is not JSON, whose library is slow to load.
 *
 * @param compilingMillis by sample, how long the JIT worked during it
 */
record ForkReport(
    Status status,
    String reason,
    Map<Cost, Double> costs,
    double eventsPerCall,
    List<Long> compilingMillis) {
  static ForkReport of(Status status, String reason) {
    return new ForkReport(status, reason, Map.of(), 0, List.of());
  }

  void write(Path file) {
    Properties values = new Properties();
    values.setProperty("status", status.name());
    values.setProperty("reason", reason);
    values.setProperty("events", String.valueOf(eventsPerCall));
    values.setProperty("compiling", compilingMillis.toString());
    for (Map.Entry<Cost, Double> cost : costs.entrySet()) {
      values.setProperty(cost.getKey().name(), cost.getValue().toString());
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      values.store(out, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Optional<ForkReport> read(Path file) throws IOException {
    Properties values = new Properties();
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        values.load(in);
      }
    }
    Map<Cost, Double> costs = new EnumMap<>(Cost.class);
    for (Cost cost : Cost.values()) {
      if (values.containsKey(cost.name())) {
        costs.put(cost, Double.valueOf(values.getProperty(cost.name())));
      }
    }
    List<Long> compiling = Pattern.compile("\\d+")
        .matcher(values.getProperty("compiling", ""))
        .results()
        .map(number -> Long.valueOf(number.group()))
        .toList();
    return Optional.ofNullable(values.getProperty("status"))
        .map(status -> new ForkReport(
            Status.valueOf(status),
            values.getProperty("reason", ""),
            costs,
            Double.parseDouble(values.getProperty("events", "0")),
            compiling));
  }
}
