package dev.timerbench.harness.experiment.services;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The thread that uses a service. It keeps to a schedule whatever the service does: if it falls
 * behind, its timers are still due when they were meant to be, and so count as late.
 *
 * @param <T> the service's handle on a timer
 */
final class Caller<T> {
  /** It naps between batches, as spinning would hide the service's CPU time in its own. */
  private static final long NAP_NS = 500_000;

  private static final int BATCH = 256;

  private final Service<T> service;
  private final Schedule schedule;
  private final List<@Nullable T> ring;
  private final int[] slotsToFetch = new int[BATCH];
  private long lapStartNs = System.nanoTime();
  private int next;
  private int head;
  private long armings;

  @SuppressWarnings("unused") // Writing it keeps the compiler from dropping the fetches.
  private long fetched;

  Caller(Service<T> service, Schedule schedule) {
    this.service = service;
    this.schedule = schedule;
    int reach = Arrays.stream(schedule.back).max().orElseThrow() + BATCH;
    ring = new ArrayList<>(Collections.nCopies(reach, null));
  }

  /** Returns how many timers it has started or reset. */
  long armings() {
    return armings;
  }

  /** Moves the schedule so that the next operation is on time. */
  void forgiveBacklog() {
    lapStartNs = System.nanoTime() - schedule.atNs[next];
  }

  void playUntil(long endNs) {
    for (long now; (now = System.nanoTime()) - endNs < 0; ) {
      int end = endOfBatch(now - lapStartNs);
      boolean caughtUp = end - next < BATCH && end < schedule.atNs.length;
      fetchHandles(end);
      for (; next < end; next++) {
        play(lapStartNs + schedule.atNs[next], schedule.delayMs[next], schedule.back[next]);
      }
      if (next == schedule.atNs.length) {
        next = 0;
        lapStartNs += schedule.lapNs;
      }
      if (caughtUp) {
        LockSupport.parkNanos(NAP_NS);
      }
    }
  }

  private int endOfBatch(long intoLapNs) {
    int limit = Math.min(next + BATCH, schedule.atNs.length);
    int end = next;
    while (end < limit && schedule.atNs[end] <= intoLapNs) {
      end++;
    }
    return end;
  }

  /**
   * Brings a batch's requests and handles into the cache, as they would be in a server that has
   * just worked on their requests. Met one by one, these misses would cost more than the fastest
   * services do.
   */
  private void fetchHandles(int end) {
    // No branch depends on the schedule here, so that the misses overlap.
    int count = 0;
    for (int i = next, headThen = head; i < end; i++) {
      slotsToFetch[count] = headThen - schedule.back[i];
      count += Integer.signum(schedule.back[i]);
      headThen += Integer.signum(schedule.delayMs[i]);
    }
    long found = 0;
    for (int i = 0; i < count; i++) {
      T timer = ring.get(slot(slotsToFetch[i]));
      found += timer == null ? 0 : service.touch(timer);
    }
    fetched = found;
  }

  /** In the first lap, a timer may be stopped or reset that was never started. */
  private void play(long atNs, int delayMs, int back) {
    T timer = back == 0 ? null : ring.set(slot(head - back), null);
    if (delayMs != Schedule.STOP) {
      long dueNs = atNs + delayMs * Schedule.TICK_NS;
      ring.set(
          head,
          timer == null ? service.start(dueNs, delayMs) : service.reset(timer, dueNs, delayMs));
      head = slot(head + 1);
      armings++;
    } else if (timer != null) {
      service.stop(timer);
    }
  }

  private int slot(int position) {
    int size = ring.size();
    int wrapped = position + ((position >> 31) & size);
    return wrapped < size ? wrapped : wrapped - size;
  }
}
