package dev.timerbench.harness.measure;

import dev.timerbench.structures.TimerQueue;
import java.util.function.IntConsumer;

/** A structure that keeps nothing, whose time is the harness's own. */
final class EmptyQueue implements TimerQueue {
  private long now;

  /** Depends on every argument, so that the JIT cannot drop the work of reading them. */
  long sink;

  @Override
  public boolean start(int id, long deadline) {
    sink += id ^ deadline;
    return false;
  }

  @Override
  public boolean stop(int id) {
    sink += id;
    return false;
  }

  @Override
  public int advance(long now, IntConsumer expired) {
    this.now = now;
    return 0;
  }

  @Override
  public long nextWakeup() {
    return NEVER;
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public int size() {
    return 0;
  }
}
