package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import dev.timerbench.structures.core.Ticks;
import java.util.List;

/**
 * Varghese and Lauck's Schemes 6 and 5: one ring, shared by every turn of the clock. In Scheme 6
 * start is O(1) and a tick walks its whole slot. In Scheme 5 start searches a sorted slot and a
 * tick looks only at its head.
 */
public final class HashedWheel extends DeadlineWheel implements Inspectable {
  private static final int DEFAULT_MIN_SLOTS = 4096;
  private static final Option<Integer> SLOTS = Option.powerOfTwo(
      "slots",
      MAX_SLOTS,
      "the size of the ring; by default one per timer and at least " + DEFAULT_MIN_SLOTS
          + ", or the longest delay if that is less");
  private static final Option<Boolean> SORTED = Option.choice(
      "sorted", List.of(true, false), "keep each slot in order (Scheme 5); by default false");

  public static final StructureType TYPE = new Design(
      "hashed-wheel",
      Family.WHEEL,
      "Scheme 6: one ring shared by all turns of the clock",
      List.of(SLOTS, SORTED),
      settings -> Guarantees.exact(Order.NONE),
      settings -> new HashedWheel(settings, settings.get(SLOTS).orElse(defaultSlots(settings))));

  private final Ring ring;
  private final int slots;
  private final boolean sorted;

  /** No timer is due before this. It saves a sleeping caller one wake-up per turn. */
  private long quietUntil;

  /** When a timer last came due, or {@link #quietUntil} was last worked out. */
  private long lastProgress;

  private HashedWheel(Settings settings, int slots) {
    super(settings, slots, Guarantees.UNBOUNDED);
    this.ring = new Ring(occupied, 0, slots);
    this.slots = slots;
    this.sorted = settings.get(SORTED).orElse(false);
  }

  /** Returns the default number of slots: about one per timer, if delays are that long. */
  public static int defaultSlots(Settings settings) {
    return Ticks.slotsFor(
        Math.min(settings.longestDelay(), Math.max(settings.timers(), DEFAULT_MIN_SLOTS)),
        MAX_SLOTS);
  }

  @Override
  void place(int id, long deadline) {
    int slot = ring.slot(deadline);
    probe.placed(id, 0, slot);
    quietUntil = Math.min(quietUntil, deadline);
    if (sorted) {
      lists.addSortedFromHead(slot, id, deadlines);
      occupied.set(slot);
    } else {
      append(slot, id);
    }
  }

  @Override
  protected void beginPass(long from, long to) {
    long end = ring.endOfSweep(from, to);
    for (long tick = from; (tick = ring.nextOccupied(tick, end)) != NEVER; ) {
      visit(ring.slot(tick), to);
    }
  }

  private void visit(int slot, long now) {
    probe.count(Work.SLOT_VISITED, 1);
    for (int id = lists.first(slot), next; id >= 0; id = next) {
      next = lists.next(id);
      if (deadlines[id] <= now) {
        unlink(id);
        expire(id);
        lastProgress = now;
      } else {
        probe.count(Work.ENTRY_PASSED, 1);
        if (sorted) {
          return;
        }
      }
    }
  }

  @Override
  long nextVisit() {
    // A whole turn without a firing has already cost as much as this scan.
    if (quietUntil <= now() && now() - lastProgress >= slots) {
      quietUntil = earliestDeadline();
      lastProgress = now();
    }
    return ring.nextOccupied(Math.max(now(), quietUntil - 1), NEVER);
  }

  @Override
  public List<Part> parts() {
    return List.of(part(0, slots, 1));
  }

  private long earliestDeadline() {
    long earliest = NEVER;
    for (int slot = occupied.next(0); slot < slots; slot = occupied.next(slot + 1)) {
      for (int id = lists.first(slot); id >= 0; id = sorted ? NONE : lists.next(id)) {
        earliest = Math.min(earliest, deadlines[id]);
      }
    }
    return earliest;
  }
}
