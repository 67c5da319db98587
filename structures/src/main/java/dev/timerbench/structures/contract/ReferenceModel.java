package dev.timerbench.structures.contract;

import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Ticks;
import java.util.Arrays;

/** The reference model's state: for each id, what was asked for and how late it may fire. */
final class ReferenceModel {
  // One id's fields share a cache line, which keeps the check of a million timers quick.
  private static final int DEADLINE = 0;
  private static final int LATEST = 1;
  private static final int DELAY = 2;
  private static final int SERIAL = 3;
  private static final int FIELDS = 4;

  private final Guarantees guarantees;
  private long[] entries;
  private long nextSerial;
  private int size;

  ReferenceModel(Guarantees guarantees, int ids) {
    this.guarantees = guarantees;
    entries = new long[FIELDS * ids];
  }

  int ids() {
    return entries.length / FIELDS;
  }

  int size() {
    return size;
  }

  /** Armings are numbered in order; this is the number of the next. */
  long nextSerial() {
    return nextSerial;
  }

  boolean isPending(int id) {
    return id >= 0 && id < ids() && deadline(id) != 0;
  }

  long deadline(int id) {
    return entries[FIELDS * id + DEADLINE];
  }

  /** Returns the tick by which a timer has to fire. */
  long latest(int id) {
    return entries[FIELDS * id + LATEST];
  }

  long delay(int id) {
    return entries[FIELDS * id + DELAY];
  }

  long serial(int id) {
    return entries[FIELDS * id + SERIAL];
  }

  void arm(int id, long deadline, long now) {
    if (id >= ids()) {
      entries = Arrays.copyOf(entries, FIELDS * Math.min(TimerQueue.ID_LIMIT, 2 * id + 1));
    }
    size += isPending(id) ? 0 : 1;
    if (deadline != deadline(id)) {
      entries[FIELDS * id + DEADLINE] = deadline;
      entries[FIELDS * id + LATEST] = Ticks.plus(deadline, guarantees.lateness(deadline - now));
      entries[FIELDS * id + DELAY] = deadline - now;
    }
    entries[FIELDS * id + SERIAL] = nextSerial++;
  }

  void remove(int id) {
    entries[FIELDS * id + DEADLINE] = 0;
    size--;
  }
}
