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

  /** The factory is the user's code, so it is called with no lock held. */
  private void startThread() {
    if (!reserveThread()) {
      return;
    }
    boolean started = false;
    try {
      Thread thread = factory.newThread(this::work);
      if (thread != null) {
        start(thread);
        started = true;
      }
    } finally {
      if (!started) {
        releaseThread();
      }
    }
  }

  private synchronized boolean reserveThread() {
    if (working >= Math.max(1, size) || isTerminated()) {
      // The caller's alarm may have been the last, and stopped before it had a thread.
      notifyAll();
      return false;
    }
    if (working++ == 0) {
      threads.clear();
    }
    return true;
  }

  private synchronized void start(Thread thread) {
    threads.add(thread);
    thread.start();
  }

  private synchronized void releaseThread() {
    working--;
    notifyAll();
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
    for (Alarm alarm = null; ; ) {
      try {
        if (alarm == null && (finishing || size == 0) && due.allTaken() && endIfIdle()) {
          return false;
        }
        // One task's interrupt is meant neither for a sleep nor for the next task.
        Thread.interrupted();
        alarm = alarm == null ? due.poll() : alarm;
        if (alarm != null) {
          alarm.fireIfDue();
        }
        return true;
      } catch (OutOfMemoryError _) {
        // The heap may soon have room again.
        LockSupport.parkNanos(RECHECK_NS);
      }
    }
  }

  private synchronized boolean endIfIdle() {
    // It counts as gone while it looks, so a start that it misses starts another thread.
    working--;
    boolean idle = false;
    try {
      if (shards.isEmpty()) {
        if (finishing) {
          // A future that a user keeps must not keep the shards' room.
          shards.collect(TimerShard::drain);
        }
        idle = true;
        notifyAll();
        due.wakeAll();
      }
    } finally {
      working += idle ? 0 : 1;
    }
    return idle;
  }

  /** Refuses starts that would never fire. A shutdown still returns what was pending. */
  private synchronized void giveUp() {
    shards.collect(TimerShard::refuseStarts);
    working--;
    finish();
    due.wakeAll();
  }
}
