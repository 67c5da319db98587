package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.Design;

/**
 * The timers of Erlang's BEAM: a "soon" wheel with a slot per tick, and a hashed "later" wheel
 * whose slots are half a soon turn wide. A later slot empties into the soon wheel one width before
 * it begins, so a timer moves at most once and fires on its exact tick.
 */
public final class ErlangWheel extends DeadlineWheel {
  public static final StructureType TYPE = Design.exact(
      "erlang-wheel",
      Family.WHEEL,
      "Erlang/OTP: a soon wheel fed by a later wheel",
      Order.NONE,
      ErlangWheel::new);

  private static final int SLOTS = 1 << 14;
  private static final int WIDTH_BITS = 13;

  private final Ring soon;
  private final Ring later;

  private ErlangWheel(Settings settings) {
    super(settings, 2 * SLOTS, Guarantees.UNBOUNDED);
    soon = new Ring(occupied, 0, SLOTS);
    later = new Ring(occupied, SLOTS, SLOTS);
  }

  @Override
  void place(int id, long deadline) {
    append(deadline - now() < SLOTS ? soon.slot(deadline) : later.slot(deadline >> WIDTH_BITS), id);
  }

  @Override
  protected void beginPass(long from, long to) {
    expireRing(soon, from, to);
    long end = later.endOfSweep(lastEmptied(from), lastEmptied(to));
    for (long span = lastEmptied(from); (span = later.nextOccupied(span, end)) != NEVER; ) {
      moveToSoonWheel(later.slot(span), to);
    }
  }

  private void moveToSoonWheel(int slot, long now) {
    probe.count(Work.SLOT_VISITED, 1);
    for (int id = lists.first(slot), next; id >= 0; id = next) {
      next = lists.next(id);
      long deadline = deadlines[id];
      if (deadline >> WIDTH_BITS > lastEmptied(now)) {
        probe.count(Work.ENTRY_PASSED, 1);
        continue;
      }
      unlink(id);
      if (deadline <= now) {
        expire(id);
      } else {
        probe.count(Work.MIGRATION, 1);
        append(soon.slot(deadline), id);
      }
    }
  }

  @Override
  long nextVisit() {
    long span = later.nextOccupied(lastEmptied(now()), lastEmptied(NEVER));
    return Math.min(
        soon.nextOccupied(now(), NEVER), span == NEVER ? NEVER : (span - 1) << WIDTH_BITS);
  }

  /** Returns the last span of the later wheel that has been emptied by a tick. */
  private static long lastEmptied(long tick) {
    return (tick >> WIDTH_BITS) + 1;
  }
}
