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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Varghese and Lauck's Scheme 7: wheels of growing granularity. When a coarse slot comes up, its
 * timers cascade to finer ones, so each fires on its exact tick after at most one move per level.
 */
public final class HierarchicalWheel extends DeadlineWheel implements Inspectable {
  private static final Levels WHOLE_RANGE = new BinaryLevels(8);
  private static final Option<Levels> LEVELS = new Option<>(
      "levels",
      "sizes of 2 or more like 60x60x24x100, with at most " + MAX_SLOTS
          + " slots and a range of 2^62 in all",
      "the slots of each level, finest first; by default levels of 256 over the whole range",
      MixedLevels::parse);

  public static final StructureType TYPE = new Design(
      "hierarchical-wheel",
      Family.WHEEL,
      "Scheme 7: wheels of growing granularity that cascade",
      List.of(LEVELS),
      settings -> Guarantees.exact(Order.DEADLINE_THEN_ARMING)
          .withRange(settings.get(LEVELS).orElse(WHOLE_RANGE).range()),
      settings -> new HierarchicalWheel(settings, settings.get(LEVELS).orElse(WHOLE_RANGE)));

  private final @Nullable Levels customLevels;

  /** No occupied slot comes up before this, so an idle tick is one comparison. */
  private long idleUntil = NEVER;

  private HierarchicalWheel(Settings settings, Levels levels) {
    super(settings, levels.slots(), levels.range());
    customLevels = levels.equals(WHOLE_RANGE) ? null : levels;
  }

  /** Naming the constant here lets the JIT fold its shifts and masks. */
  private Levels levels() {
    return customLevels == null ? WHOLE_RANGE : customLevels;
  }

  @Override
  void place(int id, long deadline) {
    int slot = insert(id, deadline, now());
    idleUntil = Math.min(idleUntil, levels().startOf(slot, now()));
  }

  private int insert(int id, long deadline, long cursor) {
    int slot = levels().slotFor(deadline, cursor);
    probe.placed(id, levels().levelOf(slot), levels().digitOf(slot));
    append(slot, id);
    return slot;
  }

  @Override
  protected void beginPass(long from, long to) {
    for (long cursor = from; idleUntil <= to; cursor = idleUntil) {
      int slot = levels().nextSlot(occupied, cursor);
      idleUntil = startOf(slot, cursor);
      if (idleUntil > to) {
        return;
      }
      if (levels().levelOf(slot) == 0) {
        expireSlot(slot);
      } else {
        cascade(slot, idleUntil);
      }
    }
  }

  private void cascade(int slot, long cursor) {
    probe.count(Work.SLOT_VISITED, 1);
    occupied.clear(slot);
    for (int id; (id = lists.first(slot)) >= 0; ) {
      lists.remove(id);
      if (deadlines[id] == cursor) {
        expire(id);
      } else {
        probe.count(Work.MIGRATION, 1);
        insert(id, deadlines[id], cursor);
      }
    }
  }

  @Override
  long nextVisit() {
    return startOf(levels().nextSlot(occupied, now()), now());
  }

  @Override
  public List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    long ticksPerSlot = 1;
    for (int first = 0, end = 1; first < levels().slots(); first = end++) {
      while (end < levels().slots() && levels().digitOf(end) > 0) {
        end++;
      }
      parts.add(part(first, end - first, ticksPerSlot));
      ticksPerSlot *= end - first;
    }
    return parts;
  }

  private long startOf(int slot, long cursor) {
    return slot == SlotBitmap.NONE ? NEVER : levels().startOf(slot, cursor);
  }
}
