package dev.timerbench.structures.adaptive;

import static dev.timerbench.structures.wheel.ReminderWheel.STARTS_PER_ADJUSTMENT;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.wheel.ReminderWheel;
import dev.timerbench.structures.wheel.TimerWords;
import org.jspecify.annotations.Nullable;

/**
 * A small heap and a wheel side by side: exact, for any delay, with nothing to tune.
 *
 * <p>Every few hundred starts it chooses which of the two gets the new timers. The others stay
 * where they are, so a change of form moves nothing. When the wheel's next slot is far off and
 * holds few timers, they go to the heap, which knows their exact deadlines without a cascade.
 *
 * <p>A call costs O(1), plus the timers due and the ticks passed; the heap has at most 14 levels.
 * The wheel exists only while it is in use, and the arrays shrink after a peak. It is not
 * thread-safe.
 */
public final class AdaptiveQueue extends AbstractTimerQueue {
  public static final StructureType TYPE = Design.exact(
      "adaptive",
      Family.OTHER,
      "Our own: a small heap with few timers and a wheel with many, with nothing to tune",
      Order.DEADLINE,
      AdaptiveQueue::new);

  // The heap's limit is 32 << (advances / 16), over the starts between two choices. So it is 32
  // timers if those starts all share one tick, where the wheel is at its best, and the most that
  // the heap can hold if each has a tick of its own.
  private static final long LEAST_HEAP_LIMIT = 32;
  private static final int ADVANCES_PER_DOUBLING = 16;

  /** It leaves room for the starts until the next choice. */
  private static final int MOST_HEAP_LIMIT = TournamentTree.MAX_SIZE - 2 * STARTS_PER_ADJUSTMENT;

  private static final int HAND_OVERS_PER_CALL = 8;

  /** A heap this large takes no more of a slot, or each reset in it would go through both. */
  private static final int MOST_FROM_ONE_SLOT = 256;

  private final int leastIds;
  private final TimerWords words;
  private final TournamentTree heap;
  private final ReminderWheel.Receiver toHeap;
  private final TrimSchedule trims = new TrimSchedule();
  private @Nullable ReminderWheel wheel;
  private boolean usingHeap = true;
  private int startsUntilChoice = STARTS_PER_ADJUSTMENT;

  /** The advances that have moved the clock since the last choice. */
  private long advances;

  private AdaptiveQueue(Settings settings) {
    super(settings);
    leastIds = settings.timers();
    words = new TimerWords(leastIds);
    heap = new TournamentTree(words, probe);
    toHeap = heap::add;
  }

  @Override
  protected boolean arm(int id, long deadline) {
    if (--startsUntilChoice == 0) {
      adjust(id);
    }
    return (usingHeap && fitInHeap(deadline)) ? armInHeap(id, deadline) : armInWheel(id, deadline);
  }

  private boolean armInHeap(int id, long deadline) {
    int word = words.get(id);
    if (word > 0) {
      heap.move(word, deadline);
    } else {
      heap.add(id, deadline);
    }
    return word != 0;
  }

  private boolean armInWheel(int id, long deadline) {
    if (wheel == null) {
      wheel = new ReminderWheel(words, probe);
    }
    int word = wheel.arm(id, deadline, now());
    if (word > 0) {
      heap.remove(word);
    }
    return word != 0;
  }

  @Override
  protected boolean disarm(int id) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    int word = words.clear(id);
    if (word > 0) {
      heap.remove(word);
    }
    if (trims.isDueAt(size() - 1) && word != 0) {
      trimAfterPeak(size() - 1);
    }
    return word != 0;
  }

  @Override
  protected void beginPass(long from, long to) {
    if (to != from) {
      advances++;
    }
  }

  @Override
  protected int pollDue(long now) {
    long first = heap.earliest();
    if (wheel != null) {
      int id = wheel.pollDue(first < now ? first : now);
      if (id != NONE) {
        return id;
      }
    }
    if (first <= now) {
      return heap.removeFirst();
    }
    if (trims.isDueAt(size())) {
      trimAfterPeak(size());
    }
    return NONE;
  }

  @Override
  protected long earliest() {
    return wheel == null || heap.earliest() < wheel.idleUntil()
        ? heap.earliest()
        : earliestOfBoth(wheel);
  }

  @Override
  protected void grow(int capacity) {
    words.resize(capacity);
  }

  private long earliestOfBoth(ReminderWheel wheel) {
    long first = wheel.findWakeup(now());
    for (int step = 0; step < HAND_OVERS_PER_CALL && first < heap.earliest(); step++) {
      long end = wheel.endOfSmallFirstSlot();
      int most = heap.earliest() <= end ? MOST_FROM_ONE_SLOT : TournamentTree.MAX_SIZE / 2;
      if (end == NEVER || heap.size() > most || !fitInHeap(end)) {
        break;
      }
      wheel.handOverChunk(toHeap);
      first = wheel.idleUntil();
    }
    return Math.min(first, heap.earliest());
  }

  /** Returns whether the heap can hold a deadline, after counting from a later time if need be. */
  private boolean fitInHeap(long deadline) {
    return heap.canHold(deadline)
        || heap.rebase(wheel == null ? now() : Math.min(now(), wheel.idleUntil()), deadline);
  }

  private void adjust(int idToArm) {
    startsUntilChoice = STARTS_PER_ADJUSTMENT;
    usingHeap = size() < heapLimit();
    advances = 0;
    if (wheel != null) {
      wheel.adjust(size());
    }
    if (trims.isDueAfter(STARTS_PER_ADJUSTMENT, size(), words.capacity())) {
      trim(size());
      trimIds(idToArm + 1);
    }
  }

  /** The limit for going back to the heap is lower, so that a load at the limit keeps its form. */
  private long heapLimit() {
    long limit = LEAST_HEAP_LIMIT << Math.min(advances / ADVANCES_PER_DOUBLING, Integer.SIZE);
    return usingHeap
        ? Math.min(limit, MOST_HEAP_LIMIT)
        : Math.min(limit / 4, MOST_HEAP_LIMIT * 3 / 4);
  }

  private void trimAfterPeak(int pending) {
    for (int steps = trims.takeSteps(pending);
        steps > 0 && wheel != null && pending > heap.size();
        steps--) {
      wheel.sweep(pending);
    }
    trim(pending);
    if (trims.takeIdSearch(pending, words.capacity())) {
      trimIds(0);
    }
  }

  private void trim(int pending) {
    heap.shrink();
    if (pending == heap.size()) {
      wheel = null;
      words.forgetDistantDeadlines();
    } else if (wheel != null) {
      wheel.shrink(pending);
    }
  }

  private void trimIds(int idsToKeep) {
    if (size() > words.capacity() / 8) {
      return;
    }
    int ids = words.highestPending(Math.max(leastIds, idsToKeep)) + 1;
    if (ids < words.capacity() / 2) {
      words.resize(ids);
      shrunkTo(ids);
    }
  }
}
