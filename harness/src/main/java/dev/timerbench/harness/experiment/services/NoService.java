package dev.timerbench.harness.experiment.services;

/** Does nothing, to show what the caller costs by itself. */
final class NoService implements Service<NoService> {
  static final Opener OPENER = (longestDelayMs, audit) -> new NoService();

  @Override
  public NoService start(long dueNs, int delayMs) {
    return this;
  }

  @Override
  public void stop(NoService timer) {}

  @Override
  public long touch(NoService timer) {
    return 0;
  }

  @Override
  public void close() {}
}
