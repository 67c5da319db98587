package dev.timerbench.harness.engine.fork;

import dev.timerbench.structures.contract.Violation;
import java.util.Set;

/** Finds threads that were started after this was made, and are still running. */
final class ThreadLeaks {
  private static final long EXIT_MS = 1000;

  private final Set<Thread> before = Thread.getAllStackTraces().keySet();

  /** Gives each a moment to end, and throws if one does not. */
  void check() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      // The JDK never ends the thread that times futures out.
      if (!before.contains(thread)
          && !thread.getName().equals("ForkJoinPool.commonPool-delayScheduler")) {
        thread.join(EXIT_MS);
        if (thread.isAlive()) {
          throw new Violation("the thread " + thread.getName() + " outlived the run");
        }
      }
    }
  }
}
