package dev.timerbench.harness.record;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.util.Precision;

/**
 * What measuring a run has taken so far.
 *
 * @param jvmOptions every option that one of its forks had
 * @param repeatedForks how many were killed, disturbed or out of memory, and were run again
 * @param disturbedForks how many were disturbed again, and were kept
 * @param refiningSeconds the part of the seconds that went to open questions
 */
public record Effort(
    List<String> jvmOptions,
    int repeatedForks,
    int disturbedForks,
    double seconds,
    double refiningSeconds) {
  public static final Effort NONE = new Effort(List.of(), 0, 0, 0, 0);

  public static Effort ofSeconds(double seconds) {
    return new Effort(List.of(), 0, 0, seconds, 0);
  }

  /** Returns this with all of its time counted as refining. */
  public Effort asRefining() {
    return new Effort(jvmOptions, repeatedForks, disturbedForks, seconds, seconds);
  }

  public Effort plus(Effort more) {
    return new Effort(
        Stream.concat(jvmOptions.stream(), more.jvmOptions.stream()).distinct().toList(),
        repeatedForks + more.repeatedForks,
        disturbedForks + more.disturbedForks,
        Precision.round(seconds + more.seconds, 3),
        Precision.round(refiningSeconds + more.refiningSeconds, 3));
  }
}
