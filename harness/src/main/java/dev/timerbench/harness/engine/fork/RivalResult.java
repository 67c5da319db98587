package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Status;
import java.util.List;
import java.util.Map;

/**
 * What one fork found out about one rival.
 *
 * @param reason why it is not ok, or empty
 * @param samples by the key of their metric
 * @param disturbed whether every turn was disturbed, so that the samples are those
 * @param seconds the time that went to it
 */
public record RivalResult(
    Status status,
    String reason,
    Map<String, List<Double>> samples,
    boolean disturbed,
    double seconds) {
  public static RivalResult without(Status status, String reason) {
    return new RivalResult(status, reason, Map.of(), false, 0);
  }
}
