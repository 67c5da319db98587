package dev.timerbench.structures.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Hands a service's due alarms to its threads, in order of deadline. Of the threads with nothing to
 * do, one, the leader, sleeps until the next deadline, and the others wait to replace it.
 */
final class DueAlarms {
  private final ServiceShards shards;
  private final ServiceClock clock;

  private List<Alarm> alarms = new ArrayList<>();
  private int next;
  private boolean hasLeader;
  private int followers;
  private boolean followerWaking;

  DueAlarms(ServiceShards shards, ServiceClock clock) {
    this.shards = shards;
    this.clock = clock;
  }

  /** Returns the next due alarm or, if there is none, waits for a change and returns null. */
  @Nullable
  Alarm poll() {
    synchronized (this) {
      if (hasLeader) {
        follow();
        return null;
      }
      if (allTaken()) {
        alarms = new ArrayList<>();
        next = 0;
        shards.takeDue(clock.elapsedNs(), alarms);
      }
      if (!allTaken()) {
        // This alarm may be slow, so another thread must be ready for the next.
        if (followers > 0 && !followerWaking) {
          followerWaking = true;
          notify();
        }
        return alarms.get(next++);
      }
      hasLeader = true;
    }
    lead();
    return null;
  }

  /** Returns whether the next poll must look in the shards. */
  synchronized boolean allTaken() {
    return next == alarms.size();
  }

  /** Lets go of the alarms that have fired, and has every waiting thread see if it should end. */
  synchronized void wakeAll() {
    if (allTaken()) {
      alarms.clear();
      next = 0;
    }
    notifyAll();
    clock.wakeBy(0);
  }

  private void lead() {
    try {
      clock.sleep(shards, LockSupport::parkNanos);
    } finally {
      synchronized (this) {
        hasLeader = false;
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller of poll loops.
  private void follow() {
    followers++;
    try {
      wait();
    } catch (InterruptedException _) {
      // Only a shutdown ends a thread.
    } finally {
      followers--;
      followerWaking = false;
    }
  }
}
