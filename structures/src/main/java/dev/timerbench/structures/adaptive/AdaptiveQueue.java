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
 * where they are, so a change of mind moves nothing. When the wheel's next slot is far off and
 * holds few timers, they go to the heap, which knows their exact deadlines without a cascade.
 *
 * <p>The wheel exists only while it is in use, and the arrays shrink after a peak.
 */
public final class AdaptiveQueue extends AbstractTimerQueue {
  public static final StructureType TYPE = Design.exact(
      "adaptive",
      Family.OTHER,
      "Our own: a small heap with few timers and a wheel with many, with nothing to tune",
      Order.DEADLINE,
      AdaptiveQueue::new);

  // The heap takes this many timers, and twice as many for each so many passes between two choices:
  // the more timers share a tick, the sooner the wheel is faster.
  private static final long LEAST_HEAP_LIMIT = 32;
  private static final int PASSES_PER_DOUBLING = 16;

  /** It leaves room for the starts until the next choice. */
  private static final int MOST_HEAP_LIMIT = TournamentTree.MAX_SIZE - 2 * STARTS_PER_ADJUSTMENT;

  private static final int HAND_OVERS_PER_CALL = 8;

  // Memory is given back only as often as the starts can pay for taking it again.
  private static final int LEAST_STARTS_PER_TRIM = 4096;
  private static final int LEAST_PEAK = 1024;
  private static final int IDS_PER_START = 4;
  private static final int IDS_PER_PEAK_TIMER = 64;

  /** As the timers of a peak go, there is a trim for every so many. */
  private static final int REMOVALS_PER_TRIM = 32;

  private final int leastIds;
  private final TimerWords words;
  private final TournamentTree heap;
  private final ReminderWheel.Receiver toHeap;
  private @Nullable ReminderWheel wheel;
  private boolean usingHeap = true;
  private int startsUntilChoice = STARTS_PER_ADJUSTMENT;
  private int startsSinceTrim;

  /** The advances that have moved the clock since the last choice. */
  private long passes;

  /** There is a trim when this few timers are left; -1 if there has been no peak. */
  private int trimAt = -1;

  /** The search for the highest id may be long, so it waits until the timers have halved. */
  private int trimIdsAt;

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
      review(id);
    }
    return (usingHeap && heapReaches(deadline))
        ? armInHeap(id, deadline)
        : armInWheel(id, deadline);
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
    if (size() - 1 <= trimAt && word != 0) {
      trimAfterPeak(size() - 1);
    }
    return word != 0;
  }

  @Override
  protected void beginPass(long from, long to) {
    passes += (from - to) >>> 63;
  }

  @Override
  protected int pollDue(long now) {
    long first = heap.earliest();
    if (wheel != null) {
      int id = wheel.pollDue(first < now ? first : now);
      if (id != ReminderWheel.NONE) {
        return id;
      }
    }
    if (first <= now) {
      return heap.removeFirst();
    }
    if (size() <= trimAt) {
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
    long first = wheel.earliest(now());
    for (int step = 0; step < HAND_OVERS_PER_CALL && first < heap.earliest(); step++) {
      long end = wheel.endOfSmallFirstSlot();
      if (end == NEVER || heap.size() > TournamentTree.MAX_SIZE / 2 || !heapReaches(end)) {
        break;
      }
      wheel.handOverChunk(toHeap);
      first = wheel.idleUntil();
    }
    return first < heap.earliest() ? first : heap.earliest();
  }

  private boolean heapReaches(long deadline) {
    return heap.reaches(deadline)
        || heap.rebase(wheel == null ? now() : Math.min(now(), wheel.idleUntil()), deadline);
  }

  private void review(int idToArm) {
    startsUntilChoice = STARTS_PER_ADJUSTMENT;
    usingHeap = size() < heapLimit();
    passes = 0;
    if (wheel != null) {
      wheel.adjust(size());
    }
    if (size() >= Math.max(LEAST_PEAK, words.capacity() / IDS_PER_PEAK_TIMER)) {
      trimAt = Math.max(trimAt, size() / 8);
      trimIdsAt = trimAt;
    }
    startsSinceTrim += STARTS_PER_ADJUSTMENT;
    if (startsSinceTrim >= Math.max(LEAST_STARTS_PER_TRIM, words.capacity() / IDS_PER_START)) {
      startsSinceTrim = 0;
      trim(size());
      trimIds(idToArm + 1);
    }
  }

  /** The limit is higher for keeping to the heap than for going back, so noise changes nothing. */
  private long heapLimit() {
    long limit = LEAST_HEAP_LIMIT << Math.min(passes / PASSES_PER_DOUBLING, Integer.SIZE);
    return usingHeap
        ? Math.min(limit, MOST_HEAP_LIMIT)
        : Math.min(limit / 4, MOST_HEAP_LIMIT * 3 / 4);
  }

  private void trimAfterPeak(int pending) {
    trimAt = pending == 0 ? -1 : Math.max(0, pending - REMOVALS_PER_TRIM);
    if (wheel != null) {
      wheel.adjust(pending);
    }
    trim(pending);
    if (pending <= trimIdsAt) {
      trimIdsAt = pending / 2;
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
