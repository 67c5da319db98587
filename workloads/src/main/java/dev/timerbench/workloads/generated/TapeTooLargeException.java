package dev.timerbench.workloads.generated;

/** A workload cannot be generated at this size. */
public final class TapeTooLargeException extends RuntimeException {
  public static final String HEAP =
      "the tape does not fit the heap; run again with a larger -Xmx in JAVA_OPTS";

  public TapeTooLargeException(String message) {
    super(message);
  }
}
