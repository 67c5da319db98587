package dev.timerbench.harness.peers;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import java.util.Arrays;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's binary heap. Its removal is O(n), so a stop only marks the entry, and the dead are
 * purged when they outnumber the living. The adapter adds an entry per arming and a table from id
 * to entry.
 */
final class JdkPriorityQueue extends AbstractTimerQueue {
  static final StructureType TYPE = Design.exact(
      "jdk-priority-queue",
      Family.HEAP,
      "The JDK's PriorityQueue, with lazy cancellation",
      Order.DEADLINE,
      JdkPriorityQueue::new);

  /** Below this many dead entries a purge costs more than it saves. */
  private static final int LEAST_PURGE = 64;

  private static final class Entry {
    final int id;
    final long deadline;
    boolean dead;

    Entry(int id, long deadline) {
      this.id = id;
      this.deadline = deadline;
    }
  }

  private final PriorityQueue<Entry> heap;
  private @Nullable Entry[] entries;

  private JdkPriorityQueue(Settings settings) {
    super(settings);
    heap =
        new PriorityQueue<>(settings.timers() + 1, (a, b) -> Long.compare(a.deadline, b.deadline));
    entries = new Entry[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    boolean wasPending = disarm(id);
    Entry entry = new Entry(id, deadline);
    entries[id] = entry;
    heap.add(entry);
    return wasPending;
  }

  @Override
  protected boolean disarm(int id) {
    Entry entry = entries[id];
    if (entry == null) {
      return false;
    }
    entry.dead = true;
    entries[id] = null;
    if (heap.size() > 2 * size() + LEAST_PURGE) {
      heap.removeIf(candidate -> candidate.dead);
    }
    return true;
  }

  @Override
  protected int pollDue(long now) {
    while (earliest() <= now) {
      Entry entry = heap.remove();
      if (!entry.dead) {
        entries[entry.id] = null;
        return entry.id;
      }
    }
    return NONE;
  }

  @Override
  protected long earliest() {
    Entry first = heap.peek();
    return first == null ? NEVER : first.deadline;
  }

  @Override
  protected void grow(int capacity) {
    entries = Arrays.copyOf(entries, capacity);
  }
}
