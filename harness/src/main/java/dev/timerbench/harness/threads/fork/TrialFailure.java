package dev.timerbench.harness.threads.fork;

import dev.timerbench.harness.record.Status;

/** A trial gave no reading. The message is the reason. */
public final class TrialFailure extends Exception {
  private final Status status;

  public TrialFailure(Status status, String reason) {
    super(reason);
    this.status = status;
  }

  public Status status() {
    return status;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
