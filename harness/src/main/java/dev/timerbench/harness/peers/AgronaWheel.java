package dev.timerbench.harness.peers;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.wheel.HashedWheel;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.agrona.DeadlineTimerWheel;
import org.agrona.collections.IntArrayList;

/**
 * Agrona's hashed wheel. It stores no payload and its handles are positions, so the adapter adds an
 * array each way between ids and handles. It cannot tell its next deadline, so it wakes every tick.
 */
final class AgronaWheel extends AbstractTimerQueue {
  private static final int MAX_SLOTS = 1 << 24;
  private static final Option<Integer> SLOTS = Option.powerOfTwo(
      "slots",
      MAX_SLOTS,
      "the size of the ring; by default sized from the timers and the longest delay");

  static final StructureType TYPE = new Design(
      "agrona-wheel",
      Family.WHEEL,
      "Agrona's DeadlineTimerWheel, a hashed wheel of arrays",
      List.of(SLOTS),
      settings -> Guarantees.exact(Order.NONE),
      AgronaWheel::new);

  // What a timer has in place of a handle when it is not in the wheel.
  private static final long IDLE = -1;
  private static final long DUE = -2;
  private static final long PARKED = -3;

  private final DeadlineTimerWheel wheel;
  private final DeadlineTimerWheel.TimerHandler collect = (unit, now, handle) -> collect(handle);
  private final IntArrayList due = new IntArrayList();
  private long[] handles = {};

  /** The id in each cell, laid out as Agrona lays out deadlines. */
  private int[] owners;

  private int cellsPerSlot = 1;

  private AgronaWheel(Settings settings) {
    super(settings);
    int slots = Math.max(2, settings.get(SLOTS).orElse(HashedWheel.defaultSlots(settings)));
    // Every slot doubles when one fills, so starting small ends at the least size that fits.
    wheel = new DeadlineTimerWheel(TimeUnit.MILLISECONDS, 0, 1, slots, cellsPerSlot);
    owners = new int[slots];
    grow(settings.timers());
  }

  @Override
  protected boolean arm(int id, long deadline) {
    boolean wasPending = disarm(id);
    if (deadline == NEVER) {
      handles[id] = PARKED;
      return wasPending;
    }
    long handle = wheel.scheduleTimer(deadline);
    if ((int) handle >= cellsPerSlot) {
      widenSlots();
    }
    handles[id] = handle;
    owners[cellOf(handle)] = id;
    return wasPending;
  }

  @Override
  protected boolean disarm(int id) {
    long handle = handles[id];
    if (handle >= 0) {
      wheel.cancelTimer(handle);
    }
    handles[id] = IDLE;
    return handle != IDLE;
  }

  /**
   * Polling a tick as of the next one scans its slot once, where polling as of itself would scan it
   * twice.
   */
  @Override
  protected void beginPass(long from, long to) {
    long first = Math.max(from, to - wheel.ticksPerWheel()) + 1;
    if (first > from + 1 || from == 0) {
      wheel.currentTickTime(first);
    }
    for (long tick = first; tick <= to; tick++) {
      wheel.poll(Math.min(tick + 1, NEVER - 1), collect, Integer.MAX_VALUE);
    }
  }

  private boolean collect(long handle) {
    int id = owners[cellOf(handle)];
    handles[id] = DUE;
    due.addInt(id);
    return true;
  }

  @Override
  protected int pollDue(long now) {
    while (!due.isEmpty()) {
      int id = due.popInt();
      if (handles[id] == DUE) {
        handles[id] = IDLE;
        return id;
      }
    }
    return NONE;
  }

  @Override
  protected long earliest() {
    return now();
  }

  @Override
  protected void grow(int capacity) {
    int oldCapacity = handles.length;
    handles = Arrays.copyOf(handles, capacity);
    Arrays.fill(handles, oldCapacity, capacity, IDLE);
  }

  private int cellOf(long handle) {
    return (int) (handle >> 32) * cellsPerSlot + (int) handle;
  }

  private void widenSlots() {
    int[] wider = new int[2 * owners.length];
    for (int cell = 0; cell < owners.length; cell += cellsPerSlot) {
      System.arraycopy(owners, cell, wider, 2 * cell, cellsPerSlot);
    }
    owners = wider;
    cellsPerSlot *= 2;
  }
}
