package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.TimerQueue;

/**
 * Levels of 2^bits slots each, as many as cover every deadline. It is a record because the JIT
 * treats the fields of a constant record as constants.
 */
record BinaryLevels(int bits) implements Levels {
  @Override
  public int slots() {
    return slotFor(TimerQueue.NEVER, 0) + 1;
  }

  @Override
  public long range() {
    return Guarantees.UNBOUNDED;
  }

  @Override
  public int slotFor(long deadline, long cursor) {
    int level = (63 - Long.numberOfLeadingZeros((deadline ^ cursor) | 1)) / bits;
    return (level << bits) | digitOf((int) (deadline >>> (level * bits)));
  }

  @Override
  public int nextSlot(SlotBitmap occupied, long cursor) {
    return occupied.next(digitOf((int) cursor));
  }

  @Override
  public long startOf(int slot, long cursor) {
    int shift = levelOf(slot) * bits;
    return ((cursor >>> shift & (-1L << bits)) | digitOf(slot)) << shift;
  }

  @Override
  public int levelOf(int slot) {
    return slot >> bits;
  }

  @Override
  public int digitOf(int slot) {
    return slot & ((1 << bits) - 1);
  }
}
