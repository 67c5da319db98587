package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Part;
import dev.timerbench.structures.core.TimerLists;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * A wheel whose slots are linked lists, with a bitmap of the occupied ones. A pass first moves all
 * due timers to one list and then fires from it, so callbacks always meet an up-to-date wheel.
 */
abstract class LinkedWheel extends AbstractTimerQueue {
  /** The most slots in a wheel; they take 128 MiB. */
  static final int MAX_SLOTS = 1 << 24;

  final TimerLists lists;
  final SlotBitmap occupied;
  private final int dueList;
  final int neverList;

  LinkedWheel(Settings settings, int slots, long range) {
    super(settings, range);
    dueList = slots;
    neverList = slots + 1;
    lists = new TimerLists(neverList + 1, settings);
    occupied = new SlotBitmap(neverList);
  }

  /** Puts an unlinked timer, whose deadline is not NEVER, in its slot. */
  abstract void place(int id, long deadline);

  /** Returns the next tick at which a slot needs attention, or NEVER. */
  abstract long nextVisit();

  @Override
  protected boolean arm(int id, long deadline) {
    boolean wasPending = disarm(id);
    if (deadline == NEVER) {
      lists.addLast(neverList, id);
    } else {
      place(id, deadline);
    }
    return wasPending;
  }

  @Override
  protected final boolean disarm(int id) {
    if (!lists.isLinked(id)) {
      return false;
    }
    unlink(id);
    return true;
  }

  @Override
  protected final int pollDue(long now) {
    int id = lists.first(dueList);
    if (id < 0) {
      return NONE;
    }
    lists.remove(id);
    return id;
  }

  @Override
  protected final long earliest() {
    return lists.isEmpty(dueList) ? nextVisit() : now();
  }

  @Override
  protected void grow(int capacity) {
    lists.grow(capacity);
  }

  final void append(int slot, int id) {
    lists.addLast(slot, id);
    occupied.set(slot);
  }

  final void unlink(int id) {
    int emptied = lists.remove(id);
    if (emptied >= 0) {
      occupied.clear(emptied);
    }
  }

  /** Returns a copy of one ring or level, which begins at a slot. */
  final Part part(
      int first, int slots, long ticksPerSlot, IntFunction<List<Part.Entry>> entriesIn) {
    SortedMap<Integer, List<Part.Entry>> entries = new TreeMap<>();
    for (int slot = occupied.next(first); slot < first + slots; slot = occupied.next(slot + 1)) {
      entries.put(slot - first, entriesIn.apply(slot));
    }
    return new Part.Wheel(slots, ticksPerSlot, entries);
  }

  /** Makes an unlinked timer due. */
  final void expire(int id) {
    lists.addLast(dueList, id);
  }

  /** Makes every timer of an occupied slot due. */
  final void expireSlot(int slot) {
    probe.count(Work.SLOT_VISITED, 1);
    lists.moveAll(slot, dueList);
    occupied.clear(slot);
  }

  /** Makes due every timer that a ring of one-tick slots holds for the ticks in (from, to]. */
  final void expireRing(Ring ring, long from, long to) {
    for (long tick = from; (tick = ring.nextOccupied(tick, to)) != NEVER; ) {
      expireSlot(ring.slot(tick));
    }
  }
}
