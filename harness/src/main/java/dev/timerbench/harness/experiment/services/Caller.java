package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.record.Status;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The thread that uses a service. It keeps to a schedule whatever the service does: if it falls
 * behind, its timers are still due when they were meant to be, and so count as late.
 *
 * @param <T> the service's handle on a timer
 */
final class Caller<T> implements AutoCloseable {
  /**
   * It naps between batches, as spinning would hide the service's CPU time in its own. This is the
   * usual length.
   */
  static final long NAP_NS = 500_000;

  /**
   * The most armings of history that it plays, and the most that a stop may come after its start.
   */
  static final int MOST_HISTORY = 40_000_000;

  /** How long a service gets to catch up with the history. */
  private static final long LONGEST_CATCH_UP_NS = 30_000_000_000L;

  private static final int BATCH = 256;

  /**
   * How it uses a service.
   *
   * @param secondThread whether another thread makes its stops
   * @param napNs the least that it naps for
   * @param cancelsOnReset whether a reset is a stop and a start, and not the service's best way
   */
  record Habits(boolean secondThread, long napNs, boolean cancelsOnReset) implements Serializable {}

  private final Service<T> service;
  private final Schedule schedule;
  private final FiringAudit audit;
  private final Habits habits;

  /** Null if the caller makes its own stops. */
  private final @Nullable StoppingThread<T> stopper;

  private final List<@Nullable T> ring;
  private final int[] slotsToFetch = new int[BATCH];
  private long lapStartNs = System.nanoTime();
  private int next;
  private int head;
  private boolean inHistory;

  /** Those that the schedule leaves to fire. Null if the run can wait for them all. */
  private @Nullable FarTimers farTimers;

  @SuppressWarnings("unused") // Writing it keeps the compiler from dropping the fetches.
  private long fetched;

  Caller(Service<T> service, Schedule schedule, FiringAudit audit, Habits habits) {
    this.habits = habits;
    this.service = service;
    this.schedule = schedule;
    this.audit = audit;
    stopper = habits.secondThread ? new StoppingThread<>(service, audit) : null;
    int reach = Arrays.stream(schedule.back).max().orElseThrow() + BATCH;
    ring = new ArrayList<>(Collections.nCopies(reach, null));
  }

  /** Returns the time that it has kept to the schedule up to, which is now unless it is behind. */
  long playedToNs() {
    return Math.min(System.nanoTime(), dueNs());
  }

  /**
   * Brings the service to the state that it would be in after a longest delay, without waiting for
   * that long. It starts that far behind the schedule and catches up, with each delay shortened by
   * how late it is started.
   *
   * @throws LeftOutException if the service is too slow to catch up
   */
  void playHistory() {
    long began = System.nanoTime();
    farTimers = new FarTimers();
    lapStartNs = began
        - (long)
            Math.min(schedule.longestDelayMs() * 1e6, MOST_HISTORY / schedule.ratePerS() * 1e9);
    inHistory = true;
    service.repeat(() -> {
      long now = System.nanoTime();
      inHistory = now - dueNs() > Schedule.TICK_NS;
      return inHistory && now - began < LONGEST_CATCH_UP_NS ? Math.min(0, playBatch(now)) : -1;
    });
    if (inHistory) {
      throw new LeftOutException(
          Status.OVER_BUDGET, "it is too busy on this load to reach its steady state in time");
    }
  }

  /** Starts a timer besides the schedule's. */
  T startExtra(int delayMs) {
    return service.start(System.nanoTime() + delayMs * Schedule.TICK_NS, 0, delayMs);
  }

  /** Plays for so long, and returns whether a timer that was due at the start has fired. */
  boolean firesWithin(long ms) {
    T timer = startExtra(1);
    playFor(ms);
    return !stop(timer);
  }

  /** Moves the schedule so that the next operation is on time. */
  void forgiveBacklog() {
    lapStartNs += Math.max(0, System.nanoTime() - dueNs());
  }

  void playFor(long ms) {
    playUntil(System.nanoTime() + ms * Schedule.TICK_NS);
  }

  void playUntil(long endNs) {
    service.repeat(() -> {
      long now = System.nanoTime();
      return now - endNs < 0 ? Math.min(playBatch(now), endNs - now) : -1;
    });
  }

  /** Returns when every stop has been made, and the audit knows which timers need not fire. */
  @Override
  public void close() {
    if (stopper != null) {
      stopper.close();
    }
    if (farTimers != null) {
      ring.stream().filter(Objects::nonNull).forEach(this::stop);
      audit.excuse(farTimers.dueFrom(System.nanoTime()));
    }
  }

  private boolean stop(T timer) {
    boolean wasPending = service.stop(timer);
    audit.stopped(wasPending ? 1 : 0);
    return wasPending;
  }

  /** Returns when the next operation is meant to happen. */
  private long dueNs() {
    return lapStartNs + schedule.atNs[next];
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
        if (timer != null && habits.cancelsOnReset) {
          stopped += service.stop(timer) ? 1 : 0;
          timer = null;
        }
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
    return caughtUp ? Math.max(habits.napNs, dueNs() - now) : 0;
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
    long lagNs = now - dueNs();
    int delayMs = schedule.delayMs[next];
    if (inHistory) {
      delayMs = (int) Math.max(timer == null ? 0 : 1, delayMs - lagNs / Schedule.TICK_NS);
      lagNs = 0;
    }
    T armed = null;
    if (delayMs > 0) {
      long earliestNs = now + delayMs * Schedule.TICK_NS;
      int lagUs = (int) (lagNs / 1000);
      armed = timer == null
          ? service.start(earliestNs, lagUs, delayMs)
          : service.reset(timer, earliestNs, lagUs, delayMs);
      // The ring is long, and must not keep timers that have fired.
      if (farTimers != null && !schedule.isRevisited[next]) {
        farTimers.add(earliestNs);
        armed = null;
      }
    }
    ring.set(head, armed);
    head = slot(head + 1);
  }

  private int slot(int position) {
    int size = ring.size();
    int wrapped = position + ((position >> 31) & size);
    return wrapped < size ? wrapped : wrapped - size;
  }
}
