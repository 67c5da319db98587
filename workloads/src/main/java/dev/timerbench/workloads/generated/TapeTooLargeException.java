package dev.timerbench.workloads.generated;

/** A workload cannot be generated at this size. */
public final class TapeTooLargeException extends RuntimeException {
  public TapeTooLargeException(String message) {
    super(message);
  }
}
