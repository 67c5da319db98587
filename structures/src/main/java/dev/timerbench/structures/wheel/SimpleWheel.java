package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import dev.timerbench.structures.core.Ticks;
import java.util.List;

/**
 * Varghese and Lauck's Scheme 4: a slot for each tick of the longest delay. Everything is O(1), and
 * a longer delay is refused.
 */
public final class SimpleWheel extends LinkedWheel implements Inspectable {
  public static final StructureType TYPE = new Design(
      "simple-wheel",
      Family.WHEEL,
      "Scheme 4: a slot per tick, sized from the longest delay",
      List.of(),
      settings -> Guarantees.exact(Order.DEADLINE_THEN_ARMING).withRange(slots(settings)),
      settings -> new SimpleWheel(settings, slots(settings)));

  private final Ring ring;

  private SimpleWheel(Settings settings, int slots) {
    super(settings, slots, slots);
    ring = new Ring(occupied, 0, slots);
  }

  private static int slots(Settings settings) {
    return Ticks.slotsFor(settings.longestDelay(), MAX_SLOTS);
  }

  @Override
  void place(int id, long deadline) {
    probe.placed(id, 0, ring.slot(deadline));
    append(ring.slot(deadline), id);
  }

  @Override
  protected void beginPass(long from, long to) {
    expireRing(ring, from, to);
  }

  @Override
  long nextVisit() {
    return ring.nextOccupied(now(), NEVER);
  }

  /** It stores no deadline: a slot's timers are due when it next comes up. */
  @Override
  public List<Part> parts() {
    int slots = ring.size();
    return List.of(part(
        0,
        slots,
        1,
        slot -> lists.entries(slot, _ -> now() + 1 + Math.floorMod(slot - now() - 1, slots))));
  }
}
