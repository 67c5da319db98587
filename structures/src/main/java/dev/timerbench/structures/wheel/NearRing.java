package dev.timerbench.structures.wheel;

import static dev.timerbench.structures.TimerQueue.NEVER;

/**
 * The finest level of a {@link ReminderWheel}: a slot for each of the ticks just ahead of its
 * cursor. The slots are the last of some stacks, so that there can be more of them.
 */
final class NearRing {
  /**
   * It covers the rest of this span and all the next, so a far slot that cascades gains nothing.
   */
  static final int SHORT = 2 * FarLevels.SPAN;

  static final int LONG = 16 * FarLevels.SPAN;

  private static final int FIRST_STACK = FarLevels.SLOTS;

  private final IdStacks stacks;
  private SlotBitmap occupied = new SlotBitmap(SHORT);
  private int mask = SHORT - 1;
  private long firstTick = NEVER;

  NearRing(IdStacks stacks) {
    this.stacks = stacks;
    stacks.extend(FIRST_STACK + SHORT);
  }

  int length() {
    return mask + 1;
  }

  /** Returns the first tick that has reminders, or NEVER. */
  long firstTick() {
    return firstTick;
  }

  int slotOf(long tick) {
    return (int) tick & mask;
  }

  int stackOf(long tick) {
    return FIRST_STACK + slotOf(tick);
  }

  long tickOf(int stack, long cursor) {
    return cursor + slotOf(stack - FIRST_STACK - cursor);
  }

  /** Notes that a tick's stack has reminders, and returns whether that changed the first tick. */
  boolean occupy(long tick) {
    occupied.set(slotOf(tick));
    if (tick >= firstTick) {
      return false;
    }
    firstTick = tick;
    return true;
  }

  /** Moves on from the first tick, whose stack has been emptied. */
  void leaveFirstTick() {
    occupied.clear(slotOf(firstTick));
    int distance = occupied.distanceInRing(slotOf(firstTick), 0, length());
    firstTick = distance == SlotBitmap.NONE ? NEVER : firstTick + distance;
  }

  /** Goes from {@link #SHORT} to {@link #LONG}. Whole stacks move, so the timers cost nothing. */
  void lengthen(long cursor) {
    SlotBitmap old = occupied;
    occupied = new SlotBitmap(LONG);
    stacks.extend(FIRST_STACK + LONG);
    for (int slot = old.next(0); slot != SlotBitmap.NONE; slot = old.next(slot + 1)) {
      int moved = (int) tickOf(FIRST_STACK + slot, cursor) & (LONG - 1);
      stacks.renumber(FIRST_STACK + slot, FIRST_STACK + moved);
      occupied.set(moved);
    }
    mask = LONG - 1;
  }
}
