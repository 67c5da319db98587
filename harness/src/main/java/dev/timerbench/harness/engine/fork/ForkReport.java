package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Status;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.SerializationException;
import org.apache.commons.lang3.SerializationUtils;

/**
 * What a fork learns that JMH does not carry back. It is serialized as JMH's own results are, since
 * any other format has classes to load.
 *
 * @param rivals by name; of a fork that ended early, only those that had dropped out
 * @param jvmOptions all that it had
 */
record ForkReport(Map<String, Entry> rivals, List<String> jvmOptions) implements Serializable {
  static final ForkReport NONE = new ForkReport(Map.of(), List.of());

  /** One rival's part, with the time that went to it in all. */
  record Entry(
      Status status, String reason, List<Turn> turns, Map<String, Double> samples, long nanos)
      implements Serializable {}

  /**
   * One turn, whose time JMH has.
   *
   * @param iteration its index among JMH's iterations
   * @param collectingNanos how much of it was the collector's pauses
   * @param samples what the rival measured in it
   */
  record Turn(
      int iteration,
      long events,
      long allocatedBytes,
      long collectingNanos,
      boolean disturbed,
      Map<String, Double> samples)
      implements Serializable {}

  /** Returns samples by the key of their metric, without those that are NaN. */
  static Map<String, Double> byKey(Map<? extends Metric, Double> samples) {
    Map<String, Double> byKey = new HashMap<>();
    samples.forEach((metric, value) -> byKey.put(metric.key(), value));
    byKey.values().removeIf(value -> !Double.isFinite(value));
    return byKey;
  }

  void write(Path file) {
    try {
      Files.write(file, SerializationUtils.serialize(this));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns {@link #NONE} if the fork ended before it had written all of its report. */
  static ForkReport read(Path file) throws IOException {
    try {
      return Files.exists(file) ? SerializationUtils.deserialize(Files.readAllBytes(file)) : NONE;
    } catch (SerializationException cutShort) {
      return NONE;
    }
  }
}
