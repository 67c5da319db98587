package dev.timerbench.harness.experiment.services;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The thread that uses a service. It keeps to a schedule whatever the service does: if it falls
 * behind, its timers are still due when they were meant to be, and so count as late.
 *
 * @param <T> the service's handle on a timer
 */
final class Caller<T> implements AutoCloseable {
  /** It naps between batches, as spinning would hide the service's CPU time in its own. */
  static final long NAP_NS = 500_000;

  private static final int BATCH = 256;

  private final Service<T> service;
  private final Schedule schedule;
  private final FiringAudit audit;

  /** Null if the caller makes its own stops. */
  private final @Nullable StoppingThread<T> stopper;

  private final List<@Nullable T> ring;
  private final int[] slotsToFetch = new int[BATCH];
  private long lapStartNs = System.nanoTime();
  private int next;
  private int head;
  private long armings;

  @SuppressWarnings("unused") // Writing it keeps the compiler from dropping the fetches.
  private long fetched;

  Caller(Service<T> service, Schedule schedule, FiringAudit audit, boolean secondThread) {
    this.service = service;
    this.schedule = schedule;
    this.audit = audit;
    stopper = secondThread ? new StoppingThread<>(service, audit) : null;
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
    service.repeat(() -> {
      long now = System.nanoTime();
      return now - endNs < 0 ? playBatch(now) : -1;
    });
  }

  /** Returns when every stop so far has been made. */
  @Override
  public void close() {
    if (stopper != null) {
      stopper.close();
    }
  }

  /** Returns how long to nap before the next batch. */
  private long playBatch(long now) {
    int end = endOfBatch(now - lapStartNs);
    boolean caughtUp = end - next < BATCH && end < schedule.atNs.length;
    fetchHandles(end);
    List<T> handedOver = stopper == null ? List.of() : new ArrayList<>(end - next);

    int stopped = 0;
    for (; next < end; next++) {
      int back = schedule.back[next];
      // In the first lap, a timer may be stopped or reset that was never started.
      T timer = back == 0 ? null : ring.set(slot(head - back), null);
      if (schedule.delayMs[next] != Schedule.STOP) {
        arm(timer, now);
      } else if (timer != null && stopper != null) {
        handedOver.add(timer);
      } else if (timer != null && service.stop(timer)) {
        stopped++;
      }
    }
    audit.stopped(stopped);
    if (stopper != null && !handedOver.isEmpty()) {
      stopper.stop(handedOver);
    }

    if (next == schedule.atNs.length) {
      next = 0;
      lapStartNs += schedule.lapNs;
    }
    return caughtUp ? NAP_NS : 0;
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
    int ownStops = stopper == null ? 1 : 0;
    for (int i = next, headThen = head; i < end; i++) {
      slotsToFetch[count] = headThen - schedule.back[i];
      count += Integer.signum(schedule.back[i]) & (Integer.signum(schedule.delayMs[i]) | ownStops);
      headThen += Integer.signum(schedule.delayMs[i]);
    }
    long found = 0;
    for (int i = 0; i < count; i++) {
      T timer = ring.get(slot(slotsToFetch[i]));
      found += timer == null ? 0 : service.touch(timer);
    }
    fetched = found;
  }

  private void arm(@Nullable T timer, long now) {
    int delayMs = schedule.delayMs[next];
    long earliestNs = now + delayMs * Schedule.TICK_NS;
    int lagUs = (int) ((now - lapStartNs - schedule.atNs[next]) / 1000);
    ring.set(
        head,
        timer == null
            ? service.start(earliestNs, lagUs, delayMs)
            : service.reset(timer, earliestNs, lagUs, delayMs));
    head = slot(head + 1);
    armings++;
  }

  private int slot(int position) {
    int size = ring.size();
    int wrapped = position + ((position >> 31) & size);
    return wrapped < size ? wrapped : wrapped - size;
  }
}
