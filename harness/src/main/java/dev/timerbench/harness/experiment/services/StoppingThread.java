package dev.timerbench.harness.experiment.services;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.LockSupport;

/** Stops the timers that the caller hands it, as a thread that reads the responses would. */
final class StoppingThread<T> implements AutoCloseable {
  /** If it falls this many batches behind, it holds the caller up. */
  private static final int MOST_BATCHES = 16;

  private final Service<T> service;
  private final FiringAudit audit;
  private final BlockingQueue<List<T>> batches = new ArrayBlockingQueue<>(MOST_BATCHES);
  private final Thread thread = new Thread(this::work, "stops");
  private volatile boolean closing;

  @SuppressWarnings("unused") // Writing it keeps the compiler from dropping the fetches.
  private long fetched;

  StoppingThread(Service<T> service, FiringAudit audit) {
    this.service = service;
    this.audit = audit;
    thread.start();
  }

  void stop(List<T> timers) {
    while (!batches.offer(timers) && thread.isAlive()) {
      LockSupport.parkNanos(Caller.NAP_NS / 10);
    }
  }

  /** Returns when it has made all its stops. */
  @Override
  public void close() {
    closing = true;
    try {
      thread.join();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** It naps as the caller does, so that the caller need not pay for waking it. */
  private void work() {
    while (!closing || !batches.isEmpty()) {
      List<T> timers = batches.poll();
      if (timers == null) {
        LockSupport.parkNanos(Caller.NAP_NS);
      } else {
        stopAll(timers);
      }
    }
  }

  private void stopAll(List<T> timers) {
    long found = 0;
    for (T timer : timers) {
      found += service.touch(timer);
    }
    fetched = found;
    int stopped = 0;
    for (T timer : timers) {
      stopped += service.stop(timer) ? 1 : 0;
    }
    audit.stopped(stopped);
  }
}
