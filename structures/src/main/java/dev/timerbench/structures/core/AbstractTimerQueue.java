package dev.timerbench.structures.core;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.TimerQueue;
import java.util.function.IntConsumer;

/**
 * The part of the {@link TimerQueue} contract that is the same for every structure: the clock, the
 * count, argument checks and callbacks. A subclass sees only ids that it has room for and deadlines
 * after now, and hands over due timers one at a time, so that its state is consistent whenever a
 * callback runs.
 */
public abstract class AbstractTimerQueue implements TimerQueue {
  /** What {@link #pollDue} returns when nothing is due. */
  public static final int NONE = -1;

  protected final Probe probe;
  private final long range;
  private long now;
  private int size;
  private int capacity;
  private boolean advancing;

  /** The subclass must make room for {@link Settings#timers} ids. */
  protected AbstractTimerQueue(Settings settings) {
    this(settings, Guarantees.UNBOUNDED);
  }

  /** As above, for a structure that refuses delays beyond a range. */
  protected AbstractTimerQueue(Settings settings, long range) {
    this.probe = settings.probe();
    this.capacity = settings.timers();
    this.range = range;
  }

  /** Arms or moves a timer, and returns whether it was pending. */
  protected abstract boolean arm(int id, long deadline);

  /** Removes a timer, and returns whether it was pending. */
  protected abstract boolean disarm(int id);

  /**
   * Called once per advance, before {@link #pollDue}, as the clock moves from one tick to another.
   */
  protected void beginPass(long from, long to) {}

  /** Removes and returns a timer that is due by {@code now}, or returns {@link #NONE}. */
  protected abstract int pollDue(long now);

  /** Returns a tick that is not after the first firing. At least one timer is pending. */
  protected abstract long earliest();

  /** Makes room for all ids below {@code capacity}. */
  protected abstract void grow(int capacity);

  @Override
  public final boolean start(int id, long deadline) {
    long due = Ticks.deadline(deadline, now);
    if (due - now > range && due != NEVER) {
      throw beyondRange(due);
    }
    if (id < 0 || id >= capacity) {
      makeRoomFor(id);
    }
    boolean wasPending = arm(id, due);
    size += wasPending ? 0 : 1;
    return wasPending;
  }

  @Override
  public final boolean stop(int id) {
    if (id < 0 || id >= capacity) {
      checkId(id);
      return false;
    }
    boolean wasPending = disarm(id);
    size -= wasPending ? 1 : 0;
    return wasPending;
  }

  @Override
  public final int advance(long to, IntConsumer expired) {
    requireNonNull(expired);
    if (advancing || to < now) {
      throw cannotAdvance(to);
    }
    // Subclasses never see the last tick, so that a deadline of NEVER is never due.
    long limit = Math.min(to, NEVER - 1);
    long from = Math.min(now, limit);
    now = to;
    advancing = true;
    try {
      beginPass(from, limit);
      int fired = 0;
      for (int id; (id = pollDue(limit)) != NONE; fired++) {
        size--;
        expired.accept(id);
      }
      return fired;
    } finally {
      advancing = false;
    }
  }

  @Override
  public final long nextWakeup() {
    return size == 0 || now == NEVER ? NEVER : Math.max(now + 1, earliest());
  }

  @Override
  public final long now() {
    return now;
  }

  @Override
  public final int size() {
    return size;
  }

  /** Is told that the subclass has given up the room for ids from {@code capacity} up. */
  protected final void shrunkTo(int capacity) {
    this.capacity = capacity;
  }

  private void makeRoomFor(int id) {
    checkId(id);
    int larger = Math.min(ID_LIMIT, Math.max(id + 16, capacity + capacity / 2));
    grow(larger);
    capacity = larger;
  }

  private static void checkId(int id) {
    if (id < 0 || id >= ID_LIMIT) {
      throw new IllegalArgumentException("id " + id + " is not from 0 to " + (ID_LIMIT - 1));
    }
  }

  private IllegalArgumentException beyondRange(long deadline) {
    return new IllegalArgumentException(
        "a delay of " + (deadline - now) + " ticks is beyond the range of " + range);
  }

  private RuntimeException cannotAdvance(long to) {
    return advancing
        ? new IllegalStateException("a callback cannot advance the clock")
        : new IllegalArgumentException("the clock cannot move back from " + now + " to " + to);
  }
}
