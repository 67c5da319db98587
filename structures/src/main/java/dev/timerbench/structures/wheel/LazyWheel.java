package dev.timerbench.structures.wheel;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import java.util.Arrays;

/** Our own wheel. */
public final class LazyWheel extends AbstractTimerQueue {
  public static final StructureType TYPE = Design.exact(
      "lazy-wheel",
      Family.WHEEL,
      "Our own: an exact hierarchical wheel in which stop and postpone write one word",
      Order.DEADLINE,
      LazyWheel::new);

  private static final BinaryLevels LEVELS = new BinaryLevels(11);

  private final IdStacks slots;
  private final SlotBitmap occupied = new SlotBitmap(LEVELS.slots());
  private final int[] batchIds = new int[IdStacks.CHUNK];
  private final long[] batchWords = new long[IdStacks.CHUNK];
  private long[] words;
  private long cursor;
  private int entries;

  private LazyWheel(Settings settings) {
    super(settings);
    slots = new IdStacks(LEVELS.slots(), settings.timers());
    words = new long[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    long word = words[id];
    words[id] = deadline;
    if (word == 0 || deadline < Math.abs(word)) {
      file(id, deadline);
      if (++entries > 2 * words.length + 64) {
        rebuild();
      }
    }
    return word > 0;
  }

  @Override
  protected boolean disarm(int id) {
    long word = words[id];
    words[id] = -Math.abs(word);
    return word > 0;
  }

  @Override
  protected int pollDue(long now) {
    do {
      int slot = LEVELS.digitOf((int) cursor);
      while (!slots.isEmpty(slot)) {
        int id = slots.pop(slot);
        long word = words[id];
        if (word == cursor) {
          words[id] = 0;
          entries--;
          return id;
        }
        refile(id, word);
      }
      occupied.clear(slot);
    } while (moveCursor(now));
    return NONE;
  }

  private boolean moveCursor(long now) {
    if (cursor == now) {
      return false;
    }
    int slot = LEVELS.nextSlot(occupied, cursor);
    long start = slot == SlotBitmap.NONE ? NEVER : LEVELS.startOf(slot, cursor);
    if (start > now) {
      cursor = now;
      return false;
    }
    cursor = start;
    if (LEVELS.levelOf(slot) > 0) {
      cascade(slot);
    }
    return true;
  }

  private void cascade(int slot) {
    occupied.clear(slot);
    while (!slots.isEmpty(slot)) {
      int count = slots.popChunk(slot, batchIds);
      for (int i = 0; i < count; i++) {
        batchWords[i] = words[batchIds[i]];
      }
      for (int i = 0; i < count; i++) {
        refile(batchIds[i], batchWords[i]);
      }
    }
  }

  private void refile(int id, long word) {
    if (word > 0) {
      file(id, word);
    } else {
      words[id] = 0;
      entries--;
    }
  }

  private void file(int id, long deadline) {
    int slot = LEVELS.slotFor(deadline, cursor);
    slots.push(slot, id);
    occupied.set(slot);
  }

  private void rebuild() {
    for (int slot = 0; (slot = occupied.next(slot)) != SlotBitmap.NONE; ) {
      slots.clear(slot);
      occupied.clear(slot);
    }
    entries = words.length;
    for (int id = 0; id < words.length; id++) {
      refile(id, words[id]);
    }
  }

  @Override
  protected long earliest() {
    return LEVELS.startOf(LEVELS.nextSlot(occupied, cursor), cursor);
  }

  @Override
  protected void grow(int capacity) {
    words = Arrays.copyOf(words, capacity);
  }
}
