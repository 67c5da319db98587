package dev.timerbench.workloads.agent.hooks;

/** A library's code is not what its hook points expect. */
final class UnknownCodeException extends RuntimeException {
  UnknownCodeException(String message) {
    super(message);
  }
}
