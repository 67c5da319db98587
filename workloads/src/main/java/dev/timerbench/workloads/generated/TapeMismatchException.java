package dev.timerbench.workloads.generated;

/** A generated tape is not the load that was asked for, and must not be timed. */
public final class TapeMismatchException extends RuntimeException {
  TapeMismatchException(String message) {
    super(message);
  }
}
