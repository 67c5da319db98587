package dev.timerbench.structures.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The threads that fire a service's alarms. After {@link #finish}, they end with the last one. */
final class ServiceThreads {
  /** A stop tells nobody, so a thread that may end looks this often for whether alarms are left. */
  private static final long RECHECK_NS = TimeUnit.MILLISECONDS.toNanos(10);

  private final int size;
  private final ThreadFactory factory;
  private final ServiceShards shards;
  private final ServiceClock clock;
  private final DueAlarms due;

  private final List<Thread> threads = new ArrayList<>();

  /** How many of the threads have not chosen to end. */
  private volatile int working;

  private volatile boolean finishing;

  /** A size of 0 means one thread, which lives only while alarms are pending. */
  ServiceThreads(int size, ThreadFactory factory, ServiceShards shards, ServiceClock clock) {
    this.size = size;
    this.factory = factory;
    this.shards = shards;
    this.clock = clock;
    due = new DueAlarms(shards, clock);
    if (size == 0) {
      clock.limitSleeps(RECHECK_NS);
    }
  }

  /** Starts one more thread, unless all have been started. */
  void grow() {
    if (working < Math.max(1, size)) {
      startThread();
    }
  }

  /** Starts a thread if there is none. */
  void ensureOne() {
    if (working == 0) {
      startThread();
    }
  }

  /** Call this once the shards refuse starts. */
  synchronized void finish() {
    finishing = true;
    clock.limitSleeps(RECHECK_NS);
    notifyAll();
  }

  synchronized void interrupt() {
    threads.forEach(Thread::interrupt);
  }

  boolean isFinishing() {
    return finishing;
  }

  synchronized boolean isTerminated() {
    return finishing && working == 0 && shards.isEmpty();
  }

  synchronized boolean awaitTermination(long timeoutNs) throws InterruptedException {
    return Monitors.await(this, this::isTerminated, timeoutNs);
  }

  /** Waits for the threads other than this one to end, and keeps any interrupt for afterwards. */
  void join() {
    boolean interrupted = false;
    for (Thread thread : others()) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException _) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized List<Thread> others() {
    return threads.stream()
        .filter(thread -> !thread.equals(Thread.currentThread()))
        .toList();
  }

  private synchronized void startThread() {
    if (working < Math.max(1, size) && !isTerminated()) {
      Thread thread = factory.newThread(this::work);
      if (thread != null) {
        if (working == 0) {
          threads.clear();
        }
        threads.add(thread);
        thread.start();
        working++;
      }
    }
  }

  private void work() {
    try {
      while (fireNext()) {}
    } catch (RuntimeException | Error brokenStructure) {
      giveUp();
      throw brokenStructure;
    }
  }

  /** Returns false once this thread has ended its work. */
  private boolean fireNext() {
    try {
      if ((finishing || size == 0) && due.allTaken() && endIfIdle()) {
        return false;
      }
      Thread.interrupted(); // One task's interrupt is meant neither for a sleep nor the next task.
      Alarm alarm = due.poll();
      if (alarm != null) {
        alarm.fireIfDue();
      }
    } catch (OutOfMemoryError _) {
      // No alarm has been lost, and the heap may soon have room again.
      LockSupport.parkNanos(RECHECK_NS);
    }
    return true;
  }

  private synchronized boolean endIfIdle() {
    // It counts as gone while it looks, so a start that it misses starts another thread.
    working--;
    if (!shards.isEmpty()) {
      working++;
      return false;
    }
    notifyAll();
    due.wakeAll();
    return true;
  }

  /** Refuses starts that would never fire. A shutdown still returns what was pending. */
  private synchronized void giveUp() {
    shards.collect(TimerShard::close);
    working--;
    finish();
    due.wakeAll();
  }
}
