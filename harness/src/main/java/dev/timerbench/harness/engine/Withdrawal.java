package dev.timerbench.harness.engine;

import dev.timerbench.harness.results.Status;

/** Takes a rival out of its race for a reason that is no fault in it. */
public final class Withdrawal extends RuntimeException {
  private final Status status;

  public Withdrawal(Status status, String reason) {
    super(reason);
    this.status = status;
  }

  Status status() {
    return status;
  }
}
