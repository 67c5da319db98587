package dev.timerbench.structures.wheel;

import dev.timerbench.structures.TimerQueue;

/** A power-of-two run of slots that an ever-growing position, such as a tick, goes round. */
final class Ring {
  private final SlotBitmap occupied;
  private final int begin;
  private final int size;

  Ring(SlotBitmap occupied, int begin, int size) {
    this.occupied = occupied;
    this.begin = begin;
    this.size = size;
  }

  int size() {
    return size;
  }

  int slot(long position) {
    return begin + ((int) position & (size - 1));
  }

  /**
   * Returns where a sweep from one position to another can end, having seen each slot at most once.
   */
  long endOfSweep(long from, long to) {
    return from + Math.min(to - from, size);
  }

  /** Returns the first position in (after, last] whose slot is occupied, or NEVER. */
  long nextOccupied(long after, long last) {
    if (last - after <= 1) {
      return last > after && occupied.get(slot(last)) ? last : TimerQueue.NEVER;
    }
    int distance = occupied.distanceInRing(slot(after + 1), begin, begin + size);
    return distance != SlotBitmap.NONE && distance < last - after
        ? after + 1 + distance
        : TimerQueue.NEVER;
  }
}
