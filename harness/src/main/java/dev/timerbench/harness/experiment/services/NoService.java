package dev.timerbench.harness.experiment.services;

/** Does nothing, to show what the caller costs by itself. */
final class NoService implements Service<NoService> {
  static final Opener OPENER = (_, _) -> new NoService();

  @Override
  public NoService start(long earliestNs, int lagUs, int delayMs) {
    return this;
  }

  @Override
  public boolean stop(NoService timer) {
    return false;
  }

  @Override
  public NoService reset(NoService timer, long earliestNs, int lagUs, int delayMs) {
    return this;
  }

  @Override
  public long touch(NoService timer) {
    return 0;
  }

  @Override
  public void close() {}
}
