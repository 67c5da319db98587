package dev.timerbench.structures.wheel;

import static dev.timerbench.structures.TimerQueue.NEVER;
import static dev.timerbench.structures.core.AbstractTimerQueue.NONE;
import static dev.timerbench.structures.wheel.FarLevels.SPAN;
import static dev.timerbench.structures.wheel.IdStacks.IDS_PER_CHUNK;
import static dev.timerbench.structures.wheel.TimerWords.GENERATION;
import static dev.timerbench.structures.wheel.TimerWords.POSTPONED;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Probe.Work;
import org.jspecify.annotations.Nullable;

/**
 * An exact hierarchical wheel for any delay, built so that no cache miss waits for another.
 *
 * <p>A timer's state is its word in {@link TimerWords}. Slots hold bare ids, side by side, as
 * reminders to look at those words. A start writes the word and adds a reminder; a stop only clears
 * the word. When a slot comes up, its words are loaded a chunk at a time, so that the misses
 * overlap, and the reminders that no longer match are dropped.
 *
 * <p>A far slot cascades into finer ones over the ticks before it is due. If stale reminders pile
 * up, a sweep goes round the slots and drops them. Both proceed a few chunks at a time.
 */
public final class ReminderWheel {
  /** How often to call {@link #adjust}. */
  public static final int STARTS_PER_ADJUSTMENT = 256;

  /** Takes over a timer, by giving it a word that is not the wheel's. */
  public interface Receiver {
    void take(int id, long deadline);
  }

  /** The work of one call, or for one tick of a cascade: about a thousand reminders. */
  private static final int CHUNKS_PER_STEP = 32;

  /**
   * With more reminders per timer than this, a reset to later reuses the earlier reminder. With
   * fewer, a new one costs less than the mispredicted test.
   */
  private static final int POSTPONE_ABOVE = 3;

  // With more than this many reminders per timer, and a few to spare, the sweep runs.
  private static final int SWEEP_ABOVE = 5;
  private static final int SPARE_REMINDERS = 8192;

  /** More timers than this outgrow the caches. */
  private static final int LARGE = 1 << 18;

  private final TimerWords words;
  private final Probe probe;
  private final IdStacks stacks = new IdStacks(FarLevels.SLOTS);
  private final FarLevels far = new FarLevels();
  private final NearRing near = new NearRing(stacks);

  /** Reminders on their way to another slot. */
  private final int[] moving = new int[IDS_PER_CHUNK];

  // Where in the pool the reminders for the cursor's tick are, which have left their slot.
  private int dueNext;
  private int dueEnd;

  /** The time that slots are numbered from. It is at most now, and no reminder is before it. */
  private long cursor;

  /** When the first far slot must lose its next chunk, so as to be empty in time. */
  private long cascadeAt = NEVER;

  /** The pace of that cascade: a step, or more if a span of steps would not be enough. */
  private int chunksPerTick = CHUNKS_PER_STEP;

  /** The earlier of that and the ring's first tick. */
  private long nextWork = NEVER;

  /** Deadlines this close to the cursor go straight to the ring. */
  private int ringDelay = NearRing.SHORT;

  private boolean postponing;
  private boolean large;
  private int lastDueChunkSize;

  /** 0 or {@link TimerWords#GENERATION}, for new reminders and their words. */
  private int generation;

  private int sweptStack;

  public ReminderWheel(TimerWords words, Probe probe) {
    this.words = words;
    this.probe = probe;
  }

  /** Arms or moves a timer, and returns the word that it had. */
  public int arm(int id, long deadline, long now) {
    int word = words.get(id);
    probe.count(Work.ENTRY_WRITTEN, 1);
    if (postponing && word < 0 && deadline >= words.deadline(id, word, cursor)) {
      words.setDeadline(id, deadline, cursor, POSTPONED | (word & GENERATION));
    } else if (deadline - cursor < ringDelay) {
      placeNear(id, deadline);
    } else {
      catchUp(now);
      place(id, deadline);
    }
    return word;
  }

  /** Removes and returns a timer that is due by a tick, or returns NONE. */
  public int pollDue(long now) {
    while (dueNext < dueEnd || nextWork <= now) {
      if (dueNext == dueEnd) {
        takeDue(now);
        continue;
      }
      int reminder = stacks.pool()[dueNext++];
      int id = TimerWords.idOf(reminder);
      if (words.isDueAt(reminder, cursor)) {
        probe.count(Work.ENTRY_WRITTEN, 1);
        words.set(id, 0);
        return id;
      }
      passOver(reminder, cursor);
    }
    return NONE;
  }

  /** Returns a tick before which {@link #pollDue} has nothing to do. */
  public long idleUntil() {
    return dueNext < dueEnd ? cursor : nextWork;
  }

  /**
   * Returns {@link #idleUntil}, after dropping the stale reminders that would wake the caller for
   * nothing. If a step is not enough for that, it returns now, so as to be called again soon.
   */
  public long findWakeup(long now) {
    for (int work = 0; dueNext == dueEnd; work++) {
      if (work > CHUNKS_PER_STEP * IDS_PER_CHUNK) {
        return now;
      }
      long tick = near.firstTick();
      if (tick < cascadeAt) {
        int reminder = stacks.peek(near.stackOf(tick));
        if (words.isDueAt(reminder, tick)) {
          break;
        }
        if (stacks.drop(near.stackOf(tick))) {
          leaveFirstTick();
        }
        passOver(reminder, tick);
      } else if (cascadeAt == far.firstTick() && cascadeAt != NEVER && cascadeAt - now <= SPAN) {
        catchUp(now);
        cascade(null);
        work += IDS_PER_CHUNK;
      } else {
        break;
      }
    }
    return idleUntil();
  }

  /** Returns the last tick of the first slot, if it is a far one of a chunk or two; else NEVER. */
  public long endOfSmallFirstSlot() {
    return idleUntil() == far.firstTick()
            && far.firstTick() != NEVER
            && stacks.depth(far.firstSlot()) <= 2
        ? far.firstTick() + (FarLevels.widthOf(far.firstSlot()) - 1)
        : NEVER;
  }

  /** Gives away the timers in a chunk of the first far slot. */
  public void handOverChunk(Receiver receiver) {
    cascade(receiver);
  }

  /** Suits the wheel to its load, and sweeps more than the starts since the last call can add. */
  public void adjust(int pending) {
    large = pending > LARGE;
    // A long ring saves a cascade. It is worth its cache if many timers share each tick.
    boolean dense = lastDueChunkSize >= Math.min(IDS_PER_CHUNK, 4 + pending / 64);
    if (dense && near.length() < NearRing.LONG && far.firstTick() - cursor < NearRing.LONG) {
      near.lengthen(cursor);
    }
    ringDelay = dense ? near.length() : NearRing.SHORT;
    postponing = stacks.idsInFullChunks() > POSTPONE_ABOVE * pending;
    sweep(pending);
  }

  /** Gives back chunks, but keeps those that the ring needs as it fills and empties. */
  public void shrink(int pending) {
    int heldChunkMoved = stacks.shrink(256 + 2 * Math.min(pending, NearRing.SHORT));
    dueNext += heldChunkMoved;
    dueEnd += heldChunkMoved;
  }

  private void catchUp(long now) {
    if (dueNext == dueEnd) {
      cursor = now < nextWork ? now : Math.max(cursor, nextWork - 1);
    }
  }

  private void place(int id, long deadline) {
    if (deadline - cursor < ringDelay) {
      placeNear(id, deadline);
      return;
    }
    int slot = FarLevels.slotFor(deadline, cursor);
    probe.placed(id, 1 + FarLevels.levelOf(slot), FarLevels.digitOf(slot));
    words.setDeadline(id, deadline, cursor, generation);
    if (stacks.push(slot, id | generation) && far.occupy(slot, cursor)) {
      scheduleCascade();
    }
  }

  private void placeNear(int id, long deadline) {
    words.setNear(id, deadline, generation);
    pushNear(id | generation, deadline);
  }

  private void pushNear(int reminder, long deadline) {
    probe.placed(TimerWords.idOf(reminder), 0, near.slotOf(deadline));
    if (stacks.push(near.stackOf(deadline), reminder) && near.occupy(deadline)) {
      updateNextWork();
    }
  }

  /** Takes a chunk of the first tick's reminders, or a chunk of a cascade if that comes first. */
  private void takeDue(long now) {
    if (cascadeAt <= near.firstTick()) {
      catchUp(now);
      cascade(null);
      return;
    }
    cursor = near.firstTick();
    int stack = near.stackOf(cursor);
    dueEnd = stacks.popAndHoldChunk(stack);
    dueNext = IdStacks.beginOf(dueEnd);
    lastDueChunkSize = dueEnd - dueNext;
    // Loading the words in one go pays only where they miss the cache.
    if (large) {
      dueEnd = dueNext + select(dueEnd, cursor, 1, stacks.pool(), dueNext);
    }
    if (stacks.isEmpty(stack)) {
      leaveFirstTick();
    }
  }

  private void leaveFirstTick() {
    probe.count(Work.SLOT_VISITED, 1);
    near.leaveFirstTick();
    updateNextWork();
  }

  /**
   * Takes one chunk from the first far slot, which stays first, as its timers move to later starts
   * or the ring. They go to the receiver instead, if there is one.
   */
  private void cascade(@Nullable Receiver receiver) {
    int slot = far.firstSlot();
    long start = far.firstTick();
    long width = FarLevels.widthOf(slot);
    int count = select(stacks.popChunk(slot), start, width, moving, 0);
    for (int index = 0; index < count; index++) {
      int reminder = moving[index];
      int word = words.wordFor(reminder);
      // The usual move needs no more tests, and leaves the word as it is.
      if (width == SPAN && receiver == null && TimerWords.isPlain(word)) {
        probe.count(Work.MIGRATION, 1);
        pushNear(reminder, start + (word & (SPAN - 1)));
      } else {
        moveOrDrop(reminder, start, width, receiver);
      }
    }
    if (stacks.isEmpty(slot)) {
      probe.count(Work.SLOT_VISITED, 1);
      far.leaveFirstSlot(cursor);
      chunksPerTick = CHUNKS_PER_STEP;
    }
    scheduleCascade();
  }

  /** Cascades as late as one step a tick allows, since timers that stop first need no move. */
  private void scheduleCascade() {
    cascadeAt = far.firstTick();
    if (cascadeAt != NEVER) {
      int chunks = stacks.depth(far.firstSlot());
      chunksPerTick = Math.max(chunksPerTick, chunks / SPAN + 1);
      cascadeAt -= chunks / chunksPerTick;
    }
    updateNextWork();
  }

  private void updateNextWork() {
    nextWork = Math.min(near.firstTick(), cascadeAt);
  }

  /** Takes one step of the sweep, if there are too many reminders. */
  public void sweep(int pending) {
    int remindersAllowed = SWEEP_ABOVE * pending + SPARE_REMINDERS;
    for (int work = 0;
        work < CHUNKS_PER_STEP * IDS_PER_CHUNK && stacks.idsInFullChunks() > remindersAllowed;
        work++) {
      if (stacks.hasChunkBelowMark()) {
        boolean isFar = sweptStack < FarLevels.SLOTS;
        long start =
            isFar ? FarLevels.startOf(sweptStack, cursor) : near.tickOf(sweptStack, cursor);
        long width = isFar ? FarLevels.widthOf(sweptStack) : 1;
        int count = select(stacks.removeChunkBelowMark(sweptStack), start, width, moving, 0);
        for (int index = 0; index < count; index++) {
          moveOrDrop(moving[index], start, width, null);
        }
        work += IDS_PER_CHUNK;
      } else {
        if (++sweptStack == stacks.stacks()) {
          sweptStack = 0;
          generation ^= GENERATION;
        }
        stacks.markTop(sweptStack);
      }
    }
  }

  private int select(int chunkEnd, long start, long width, int[] into, int at) {
    int begin = IdStacks.beginOf(chunkEnd);
    int count = words.select(stacks.pool(), begin, chunkEnd, start, width, into, at);
    probe.count(Work.ENTRY_PASSED, chunkEnd - begin - count);
    return count;
  }

  /** Deals with a reminder from the ring whose timer is not due at its tick. */
  private void passOver(int reminder, long tick) {
    if (TimerWords.isPlain(words.wordFor(reminder))) {
      probe.count(Work.ENTRY_PASSED, 1);
    } else {
      moveOrDrop(reminder, tick, 1, null);
    }
  }

  /** Deals with a reminder that has left the slot of some ticks. */
  private void moveOrDrop(int reminder, long start, long width, @Nullable Receiver receiver) {
    int id = TimerWords.idOf(reminder);
    int word = words.wordFor(reminder);
    if (word < 0 && ((word ^ reminder) & GENERATION) == 0) {
      long deadline = words.deadline(id, word, cursor);
      boolean inSlot = deadline >= start && deadline - start < width;
      // Unless it was postponed, a deadline elsewhere has a reminder of its own.
      if (inSlot || (word & POSTPONED) != 0) {
        probe.count(Work.MIGRATION, 1);
        if (receiver != null && inSlot) {
          receiver.take(id, deadline);
        } else {
          place(id, deadline);
        }
        return;
      }
    }
    probe.count(Work.ENTRY_PASSED, 1);
  }
}
