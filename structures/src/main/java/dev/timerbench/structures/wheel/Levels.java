package dev.timerbench.structures.wheel;

/**
 * The geometry of a hierarchical wheel, whose slots are numbered from the finest level up.
 *
 * <p>A timer goes to the level of the highest digit in which its deadline differs from the wheel's
 * time, the cursor. So everything on a level is due before anything on the next.
 */
interface Levels {
  int slots();

  /** Returns the longest delay. */
  long range();

  int slotFor(long deadline, long cursor);

  /** Returns the occupied slot that comes up next, or {@link SlotBitmap#NONE}. */
  int nextSlot(SlotBitmap occupied, long cursor);

  /** Returns the tick at which a slot next comes up. */
  long startOf(int slot, long cursor);

  int levelOf(int slot);

  /** Returns a slot's number within its level. */
  int digitOf(int slot);
}
