package dev.timerbench.structures.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Runs jobs, each on a thread of its own. */
final class Together {
  private Together() {}

  /** Returns when all have ended, and throws if one did. */
  static void run(Runnable... jobs) {
    AtomicReference<Throwable> failure = new AtomicReference<>();
    List<Thread> threads = new ArrayList<>();
    for (Runnable job : jobs) {
      threads.add(new Thread(() -> {
        try {
          job.run();
        } catch (RuntimeException | AssertionError e) {
          failure.set(e);
        }
      }));
    }
    threads.forEach(Thread::start);
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      failure.set(e);
    }
    if (failure.get() != null) {
      throw new AssertionError(failure.get());
    }
  }
}
