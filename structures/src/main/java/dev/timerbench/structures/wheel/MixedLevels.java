package dev.timerbench.structures.wheel;

import java.util.Arrays;
import java.util.Optional;

/** Levels of any sizes, like seconds, minutes, hours and days. The top one wraps round. */
final class MixedLevels implements Levels {
  private final int top;

  /** By level, its first slot; then the number of slots. */
  private final int[] firstSlots;

  /** By level, the ticks in one slot; then the range. */
  private final long[] granules;

  private MixedLevels(int[] sizes) {
    top = sizes.length - 1;
    firstSlots = new int[sizes.length + 1];
    granules = new long[sizes.length + 1];
    granules[0] = 1;
    for (int level = 0; level <= top; level++) {
      firstSlots[level + 1] = firstSlots[level] + sizes[level];
      granules[level + 1] = granules[level] * sizes[level];
    }
  }

  /** Parses sizes such as {@code 60x60x24x100}, finest first. */
  static Optional<Levels> parse(String text) {
    if (!text.matches("\\d{1,8}(x\\d{1,8}){0,61}")) {
      return Optional.empty();
    }
    int[] sizes = Arrays.stream(text.split("x", -1)).mapToInt(Integer::parseInt).toArray();
    boolean fits = Arrays.stream(sizes).allMatch(size -> size >= 2)
        && Arrays.stream(sizes).asLongStream().sum() <= LinkedWheel.MAX_SLOTS
        && Arrays.stream(sizes).asDoubleStream().reduce(1, (a, b) -> a * b) <= 0x1p62;
    return fits ? Optional.of(new MixedLevels(sizes)) : Optional.empty();
  }

  @Override
  public int slots() {
    return firstSlots[top + 1];
  }

  @Override
  public long range() {
    return granules[top + 1];
  }

  @Override
  public int slotFor(long deadline, long cursor) {
    int level = 0;
    while (level < top && deadline / granules[level + 1] != cursor / granules[level + 1]) {
      level++;
    }
    return slotAt(level, deadline / granules[level]);
  }

  @Override
  public int nextSlot(SlotBitmap occupied, long cursor) {
    int lowest = occupied.next(0);
    if (lowest < firstSlots[top]) {
      return lowest;
    }
    int ahead = occupied.next(slotAt(top, cursor / granules[top] + 1));
    return ahead != SlotBitmap.NONE ? ahead : lowest;
  }

  @Override
  public long startOf(int slot, long cursor) {
    int level = levelOf(slot);
    long turn = granules[level + 1];
    long start = cursor - cursor % turn + digitOf(slot) * granules[level];
    return start > cursor ? start : start + turn;
  }

  @Override
  public int levelOf(int slot) {
    int level = 0;
    while (slot >= firstSlots[level + 1]) {
      level++;
    }
    return level;
  }

  @Override
  public int digitOf(int slot) {
    return slot - firstSlots[levelOf(slot)];
  }

  private int slotAt(int level, long position) {
    return firstSlots[level] + (int) (position % (firstSlots[level + 1] - firstSlots[level]));
  }
}
