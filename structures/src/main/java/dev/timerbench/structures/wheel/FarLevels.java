package dev.timerbench.structures.wheel;

import static dev.timerbench.structures.TimerQueue.NEVER;

/**
 * The coarse levels of a {@link ReminderWheel}, which cover every deadline. Their slots are the
 * first of some stacks. They count in spans of ticks, from the span after the wheel's cursor, so
 * that a slot can be emptied during the span before it is due.
 */
final class FarLevels {
  private static final int SPAN_BITS = 11;
  private static final BinaryLevels LEVELS = new BinaryLevels(9);

  /** The ticks in a slot of the finest of these levels. */
  static final int SPAN = 1 << SPAN_BITS;

  static final int SLOTS = LEVELS.slotFor(NEVER >> SPAN_BITS, 0) + 1;

  private final SlotBitmap occupied = new SlotBitmap(SLOTS);
  private int firstSlot = SlotBitmap.NONE;
  private long firstTick = NEVER;

  /** Returns the slot that is due first. There must be one. */
  int firstSlot() {
    return firstSlot;
  }

  /** Returns where the first slot begins, or NEVER. The cursor must stay before it. */
  long firstTick() {
    return firstTick;
  }

  static int slotFor(long deadline, long cursor) {
    return LEVELS.slotFor(deadline >> SPAN_BITS, nextSpan(cursor));
  }

  static long startOf(int slot, long cursor) {
    return LEVELS.startOf(slot, nextSpan(cursor)) << SPAN_BITS;
  }

  static long widthOf(int slot) {
    return (long) SPAN << (levelOf(slot) * LEVELS.bits());
  }

  static int levelOf(int slot) {
    return LEVELS.levelOf(slot);
  }

  static int digitOf(int slot) {
    return LEVELS.digitOf(slot);
  }

  /** Notes that a slot has reminders, and returns whether it is the first. */
  boolean occupy(int slot, long cursor) {
    occupied.set(slot);
    long start = startOf(slot, cursor);
    if (start > firstTick) {
      return false;
    }
    firstSlot = slot;
    firstTick = start;
    return true;
  }

  /** Moves on from the first slot, whose stack has been emptied. */
  void leaveFirstSlot(long cursor) {
    occupied.clear(firstSlot);
    firstSlot = LEVELS.nextSlot(occupied, nextSpan(cursor));
    firstTick = firstSlot == SlotBitmap.NONE ? NEVER : startOf(firstSlot, cursor);
  }

  private static long nextSpan(long cursor) {
    return (cursor >> SPAN_BITS) + 1;
  }
}
