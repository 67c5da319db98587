package dev.timerbench.structures.heap;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.TimerLists;
import java.util.Arrays;

/**
 * libevent's common timeouts. Timers with the same delay are armed in deadline order, so they share
 * a FIFO, which has a single proxy entry in a binary heap. Their start and stop are O(1).
 *
 * <p>The first 256 distinct delays get a permanent queue; timers with any other go in the heap.
 */
public final class DurationQueues extends AbstractTimerQueue {
  public static final StructureType TYPE = Design.exact(
      "duration-queues",
      Family.HEAP,
      "libevent's common timeouts: a FIFO per delay, under a binary heap",
      Order.NONE,
      DurationQueues::new);

  private static final int QUEUES = 256;
  private static final int TABLE_BITS = 11;

  /** Holds queue q's proxy as q, and timer id as QUEUES + id. */
  private final IndexedHeap heap;

  private final TimerLists queues;
  private long[] deadlines;

  // An open-addressed map from delay to queue, sparse so that a miss is found in one probe.
  private final long[] tableDelays = new long[1 << TABLE_BITS];
  private final short[] tableQueues = new short[1 << TABLE_BITS];
  private int registered;

  private DurationQueues(Settings settings) {
    super(settings);
    heap = new IndexedHeap(2, QUEUES + settings.timers(), probe);
    queues = new TimerLists(QUEUES, settings);
    deadlines = new long[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    boolean wasQueued = queues.removeIfLinked(id);
    int queue = deadline == NEVER ? NONE : queueFor(deadline - now());
    if (queue == NONE) {
      return heap.put(QUEUES + id, deadline) || wasQueued;
    }
    boolean wasPending = wasQueued || heap.remove(QUEUES + id);
    if (queues.isEmpty(queue)) {
      heap.put(queue, deadline);
    }
    deadlines[id] = deadline;
    queues.addLast(queue, id);
    return wasPending;
  }

  /** As in libevent, the proxy is left alone, so it may come due with no timer to fire. */
  @Override
  protected boolean disarm(int id) {
    return queues.removeIfLinked(id) || heap.remove(QUEUES + id);
  }

  @Override
  protected int pollDue(long now) {
    while (earliest() <= now) {
      int queue = heap.idAt(0);
      if (queue >= QUEUES) {
        return heap.removeRoot() - QUEUES;
      }
      int head = queues.first(queue);
      if (head < 0) {
        heap.removeRoot();
      } else if (deadlines[head] > now) {
        heap.put(queue, deadlines[head]);
      } else {
        queues.remove(head);
        return head;
      }
    }
    return NONE;
  }

  @Override
  protected long earliest() {
    return heap.deadlineAt(0);
  }

  @Override
  protected void grow(int capacity) {
    heap.grow(QUEUES + capacity);
    queues.grow(capacity);
    deadlines = Arrays.copyOf(deadlines, capacity);
  }

  private int queueFor(long delay) {
    int cell = (int) ((delay * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TABLE_BITS));
    while (tableDelays[cell] != delay) {
      if (tableDelays[cell] == 0) {
        if (registered == QUEUES) {
          return NONE;
        }
        tableDelays[cell] = delay;
        tableQueues[cell] = (short) registered++;
        break;
      }
      cell = (cell + 1) & (tableDelays.length - 1);
    }
    return tableQueues[cell];
  }
}
