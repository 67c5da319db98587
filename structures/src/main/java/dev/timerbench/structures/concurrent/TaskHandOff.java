package dev.timerbench.structures.concurrent;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;

/** Gives due tasks to the user's executor, and keeps track of them for a shutdown. */
final class TaskHandOff {
  private final Executor target;
  private final Set<ScheduledTask<?, ?>> waiting = new LinkedHashSet<>();
  private final Set<Thread> running = new LinkedHashSet<>();

  TaskHandOff(Executor target) {
    this.target = target;
  }

  void execute(ScheduledTask<?, ?> task) {
    try {
      synchronized (this) {
        waiting.add(task);
      }
      target.execute(() -> run(task));
    } catch (RuntimeException | Error refusal) {
      task.fail(refusal);
      forget(task);
    }
  }

  /** Interrupts the tasks that are running, and returns those that now never will. */
  synchronized List<Runnable> shutdownNow() {
    List<Runnable> unrun = new ArrayList<>();
    waiting.stream().filter(task -> !task.isDone()).forEach(unrun::add);
    waiting.clear();
    running.forEach(Thread::interrupt);
    notifyAll();
    return unrun;
  }

  synchronized boolean isIdle() {
    return waiting.isEmpty() && running.isEmpty();
  }

  synchronized boolean awaitIdle(long timeoutNs) throws InterruptedException {
    return Monitors.await(this, this::isIdle, timeoutNs);
  }

  private void run(ScheduledTask<?, ?> task) {
    Thread thread = Thread.currentThread();
    boolean outermost;
    synchronized (this) {
      if (!waiting.contains(task)) {
        return;
      }
      // A thread that joins a fork-join task may run another of ours meanwhile.
      outermost = running.add(thread);
      waiting.remove(task);
    }
    try {
      task.run();
    } finally {
      if (outermost) {
        leave(thread);
      }
    }
  }

  private synchronized void forget(ScheduledTask<?, ?> task) {
    waiting.remove(task);
    notifyAll();
  }

  private synchronized void leave(Thread thread) {
    running.remove(thread);
    notifyAll();
  }
}
