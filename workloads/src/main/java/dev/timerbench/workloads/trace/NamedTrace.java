package dev.timerbench.workloads.trace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The recordings that ship in the jar. Each prints as its name, which can stand for a file's. */
public enum NamedTrace {
  KAFKA_BROKER("Recorded: a Kafka broker with producers and waiting consumers"),
  ZIPKIN_SERVER("Recorded: Zipkin's Netty server, with a timeout for each request");

  private final String description;

  NamedTrace(String description) {
    this.description = description;
  }

  public static Optional<NamedTrace> named(String name) {
    return Arrays.stream(values())
        .filter(trace -> trace.toString().equalsIgnoreCase(name.strip()))
        .findFirst();
  }

  /** Returns the trace that a path names, unless a file has that name. */
  static Optional<NamedTrace> at(Path file) {
    return named(file.toString()).filter(_ -> !Files.isRegularFile(file));
  }

  /** Opens a file, or the gzipped trace that has its name. */
  public static InputStream open(Path file) throws IOException {
    Optional<NamedTrace> named = at(file);
    return named.isPresent()
        ? requireNonNull(NamedTrace.class.getResourceAsStream(named.get() + ".csv.gz"))
        : Files.newInputStream(file);
  }

  public String description() {
    return description;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
