package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Ticks;
import java.util.Arrays;

/**
 * An exact hierarchical wheel for any delay, built so that no cache miss waits for another.
 *
 * <p>A timer's whole state is one int, its word. Slots hold bare ids, side by side, as reminders to
 * look at those words. So a stop, or a reset to later, writes the word and nothing else. When a
 * slot comes up, its words are loaded in a batch, so that the misses overlap; a reminder whose
 * timer has gone is dropped, and one whose timer was postponed moves on.
 *
 * <p>If reminders come to outnumber ids by {@link #MAX_REMINDERS_PER_ID}, all are rebuilt from the
 * words. That bounds memory, and leaves every operation O(1) amortised.
 */
public final class LazyWheel extends AbstractTimerQueue {
  public static final StructureType TYPE = Design.exact(
      "lazy-wheel",
      Family.WHEEL,
      "Our own: an exact hierarchical wheel in which a stop or a postponement writes one word",
      Order.DEADLINE,
      LazyWheel::new);

  private static final int MAX_REMINDERS_PER_ID = 3;

  /** The near ring has a slot for each of the next so many ticks. */
  private static final int NEAR = 4096;

  /** The far levels count in spans of half the ring, and empty into it a span ahead of time. */
  private static final int SPAN_BITS = 11;

  private static final BinaryLevels FAR = new BinaryLevels(9);

  /** A word holds these low bits of a deadline, and the cursor supplies the rest. */
  private static final int LOW_BITS = (1 << 30) - 1;

  /**
   * In place of those bits: the deadline is too far from the cursor, and is stored in
   * {@link #distant}.
   */
  private static final int DISTANT = Integer.MAX_VALUE;

  /**
   * By id: 0 if it is not pending; its encoded deadline if that deadline's slot has a reminder; and
   * minus that if it was postponed, so that the reminder comes earlier. Four bytes, not eight, make
   * a million timers a fifth faster.
   */
  private int[] words;

  /** By id; empty until a deadline is that far away. */
  private long[] distant = {};

  private final IdStacks slots;
  private final SlotBitmap near = new SlotBitmap(NEAR);
  private final SlotBitmap far = new SlotBitmap(FAR.slots());
  private final int[] batch = new int[IdStacks.CHUNK];

  /** The time that slots are numbered from. It is at most now, and no slot comes up before it. */
  private long cursor;

  /** No timer is due before this. */
  private long idleUntil = NEVER;

  private LazyWheel(Settings settings) {
    super(settings);
    slots = new IdStacks(NEAR + FAR.slots(), settings.timers());
    words = new int[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    int word = words[id];
    if (word != 0 && deadline >= decode(id, word)) {
      probe.count(Work.ENTRY_WRITTEN, 1);
      words[id] = -encode(id, deadline);
      return true;
    }
    addReminder(id, deadline);
    if (deadline < idleUntil) {
      idleUntil = deadline;
    }
    if (slots.size() > MAX_REMINDERS_PER_ID * words.length) {
      rebuild();
    }
    return word != 0;
  }

  @Override
  protected boolean disarm(int id) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    int word = words[id];
    words[id] = 0;
    return word != 0;
  }

  @Override
  protected int pollDue(long now) {
    do {
      while (slots.hasNext()) {
        int id = slots.next();
        int word = words[id];
        if (word == lowBits(cursor)) {
          probe.count(Work.ENTRY_WRITTEN, 1);
          words[id] = 0;
          return id;
        }
        if (word < 0) {
          migrate(id, decode(id, word));
        } else {
          probe.count(Work.ENTRY_PASSED, 1);
        }
      }
    } while (idleUntil <= now && takeChunk(now));
    return NONE;
  }

  @Override
  protected long earliest() {
    return idleUntil;
  }

  @Override
  protected void grow(int capacity) {
    words = Arrays.copyOf(words, capacity);
  }

  /**
   * Pops a chunk of the next tick's reminders, or cascades; returns false if nothing comes up by
   * now.
   */
  private boolean takeChunk(long now) {
    int distance = near.distanceInRing(nearSlot(cursor), 0, NEAR);
    long next = distance == SlotBitmap.NONE ? NEVER : cursor + distance;
    if (next >> SPAN_BITS >= horizon()) {
      int slot = FAR.nextSlot(far, horizon());
      long ahead =
          slot == SlotBitmap.NONE ? NEVER : (FAR.startOf(slot, horizon()) - 1) << SPAN_BITS;
      if (ahead <= Math.min(next, now)) {
        cursor = ahead;
        cascade(slot);
        return true;
      }
      next = Math.min(next, Ticks.plus(ahead, 1 << SPAN_BITS));
    }
    if (next > now) {
      cursor = now;
      idleUntil = next;
      return false;
    }
    cursor = next;
    if (slots.popChunk(nearSlot(next))) {
      probe.count(Work.SLOT_VISITED, 1);
      near.clear(nearSlot(next));
    }
    return true;
  }

  private void cascade(int slot) {
    probe.count(Work.SLOT_VISITED, 1);
    far.clear(slot);
    long spans = 1L << (FAR.levelOf(slot) * FAR.bits());
    long last = ((horizon() + spans) << SPAN_BITS) - 1;
    for (boolean emptied = false; !emptied; ) {
      emptied = slots.popChunk(NEAR + slot);
      int count = slots.gather(words, batch);
      for (int i = 0; i < count; i++) {
        int id = slots.next();
        int word = batch[i];
        // Unless it was postponed, a deadline beyond this slot has a reminder of its own.
        if (word < 0 || (word > 0 && decode(id, word) <= last)) {
          migrate(id, decode(id, word));
        } else {
          probe.count(Work.ENTRY_PASSED, 1);
        }
      }
    }
  }

  private void migrate(int id, long deadline) {
    probe.count(Work.MIGRATION, 1);
    addReminder(id, deadline);
  }

  private void addReminder(int id, long deadline) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    if (deadline - cursor < NEAR) {
      probe.placed(id, 0, nearSlot(deadline));
      words[id] = lowBits(deadline);
      if (slots.push(nearSlot(deadline), id)) {
        near.set(nearSlot(deadline));
      }
    } else {
      words[id] = encode(id, deadline);
      int slot = FAR.slotFor(deadline >> SPAN_BITS, horizon());
      probe.placed(id, 1 + FAR.levelOf(slot), FAR.digitOf(slot));
      if (slots.push(NEAR + slot, id)) {
        far.set(slot);
      }
    }
  }

  private void rebuild() {
    discard(near, 0);
    discard(far, NEAR);
    slots.skipChunk();
    for (int id = 0; id < words.length; id++) {
      if (words[id] != 0) {
        migrate(id, decode(id, words[id]));
      } else {
        probe.count(Work.ENTRY_PASSED, 1);
      }
    }
  }

  private void discard(SlotBitmap occupied, int firstStack) {
    for (int slot = occupied.next(0); slot != SlotBitmap.NONE; slot = occupied.next(slot)) {
      occupied.clear(slot);
      for (boolean emptied = false; !emptied; ) {
        emptied = slots.popChunk(firstStack + slot);
      }
    }
  }

  private int encode(int id, long deadline) {
    if (deadline - cursor <= LOW_BITS) {
      return lowBits(deadline);
    }
    if (id >= distant.length) {
      distant = Arrays.copyOf(distant, words.length);
    }
    distant[id] = deadline;
    return DISTANT;
  }

  private long decode(int id, int word) {
    int bits = Math.abs(word);
    return bits == DISTANT ? distant[id] : cursor + ((bits - 1 - (int) cursor) & LOW_BITS);
  }

  /** Adds 1, to keep clear of the word 0. */
  private static int lowBits(long deadline) {
    return ((int) deadline & LOW_BITS) + 1;
  }

  /** Returns the last span that has been emptied into the near ring. */
  private long horizon() {
    return (cursor >> SPAN_BITS) + 1;
  }

  private static int nearSlot(long tick) {
    return (int) tick & (NEAR - 1);
  }
}
