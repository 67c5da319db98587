package dev.timerbench.harness.experiment.tape.measure;

import dev.timerbench.structures.TimerQueue;
import java.util.function.IntConsumer;

/** A structure that does nothing. */
class EmptyQueue implements TimerQueue {
  @Override
  public boolean start(int id, long deadline) {
    return false;
  }

  @Override
  public boolean stop(int id) {
    return false;
  }

  @Override
  public int advance(long now, IntConsumer expired) {
    return 0;
  }

  @Override
  public long nextWakeup() {
    return NEVER;
  }

  @Override
  public long now() {
    return 0;
  }

  @Override
  public int size() {
    return 0;
  }
}
