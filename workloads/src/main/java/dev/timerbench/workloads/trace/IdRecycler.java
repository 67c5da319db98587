package dev.timerbench.workloads.trace;

import java.util.Arrays;

/**
 * Gives a trace's timers ids that are reused, as a program's would be. A structure's memory follows
 * its highest id, and a recording may well have a new one for every request.
 */
final class IdRecycler {
  private static final int NONE = -1;

  /**
   * If a scan frees fewer than one number in this many, new ones are added before the next scan,
   * which keeps scans amortised O(1).
   */
  private static final int GROWTH_DIVISOR = 8;

  /** By the trace's id: its number, or NONE. */
  private final int[] numbers;

  // By number. A free one has the next free number in place of an owner.
  private final PagedLongList owners = new PagedLongList();
  private final PagedLongList heldUntil = new PagedLongList();
  private int free = NONE;
  private int searchAt;

  IdRecycler(int ids) {
    numbers = new int[ids];
    Arrays.fill(numbers, NONE);
  }

  /** Returns how many numbers have been used; they run from 0. */
  int used() {
    return owners.size();
  }

  /** Returns an id's number, which stays its own at least until a time. */
  int hold(int id, long now, long until) {
    if (numbers[id] == NONE) {
      numbers[id] = take(now);
      owners.set(numbers[id], id);
      heldUntil.set(numbers[id], until);
    }
    heldUntil.set(numbers[id], Math.max(until, heldUntil.get(numbers[id])));
    return numbers[id];
  }

  /** Returns the number to stop, which is then free. */
  int release(int id, long now) {
    int number = hold(id, now, now);
    free(number);
    return number;
  }

  private int take(long now) {
    if (free == NONE && used() >= searchAt) {
      freeFired(now);
    }
    if (free == NONE) {
      owners.add(NONE);
      heldUntil.add(0);
      return used() - 1;
    }
    int number = free;
    free = (int) owners.get(number);
    return number;
  }

  private void freeFired(long now) {
    int freed = 0;
    for (int number = used() - 1; number >= 0; number--) {
      if (heldUntil.get(number) <= now) {
        free(number);
        freed++;
      }
    }
    searchAt = used() + used() / GROWTH_DIVISOR - freed;
  }

  private void free(int number) {
    numbers[(int) owners.get(number)] = NONE;
    owners.set(number, free);
    free = number;
  }
}
