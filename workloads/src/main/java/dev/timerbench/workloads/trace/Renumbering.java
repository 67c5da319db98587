package dev.timerbench.workloads.trace;

import java.util.Arrays;

/**
 * Gives a trace's timers ids that are reused, as a program's would be. A structure's memory follows
 * its highest id, and a recording may well have a new one for every request.
 */
final class Renumbering {
  private static final int NONE = -1;

  /** A search that frees less than one id in this many is followed by new ones, to pay for it. */
  private static final int SLACK = 8;

  /** By the trace's id: its number, or NONE. */
  private final int[] numbers;

  // By number. A free one has the next free number in place of an owner.
  private final Column owners = new Column();
  private final Column heldUntil = new Column();
  private int free = NONE;
  private int searchAt;

  Renumbering(int ids) {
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
    searchAt = used() + used() / SLACK - freed;
  }

  private void free(int number) {
    numbers[(int) owners.get(number)] = NONE;
    owners.set(number, free);
    free = number;
  }
}
