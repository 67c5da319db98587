package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Status;

/** Takes a rival out of its race for a reason that is no fault in it. */
public final class LeftOutException extends RuntimeException {
  private final Status status;

  public LeftOutException(Status status, String reason) {
    super(reason);
    this.status = status;
  }

  Status status() {
    return status;
  }
}
