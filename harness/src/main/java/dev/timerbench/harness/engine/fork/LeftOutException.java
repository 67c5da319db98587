package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Status;

/** Leaves a rival out of its race, with a status and a reason. */
public final class LeftOutException extends RuntimeException {
  private final Status status;

  public LeftOutException(Status status, String reason) {
    super(reason);
    this.status = status;
  }

  public Status status() {
    return status;
  }
}
