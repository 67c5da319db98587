package dev.timerbench.workloads.trace;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The text of each id, packed into pages of bytes. With strings in a HashMap and an ArrayList, a
 * trace at the limits needs about 1.5 GB of heap, against 1 GB with this.
 */
final class IdTexts {
  private static final int PAGE = 1 << 15;

  private final List<byte[]> pages = new ArrayList<>();

  /** For each id, its text's position in the high 32 bits and its length in the low 32. */
  private PagedLongList locations = new PagedLongList();

  private int end;
  private int bytes;

  int size() {
    return locations.size();
  }

  String get(int id) {
    return new String(bytesOf(id), StandardCharsets.UTF_8);
  }

  /** Gives each id the text of the id that it was before. */
  void reorder(int[] formerIds) {
    PagedLongList reordered = new PagedLongList();
    Arrays.stream(formerIds).mapToLong(locations::get).forEach(reordered::add);
    locations = reordered;
  }

  private byte[] bytesOf(int id) {
    long location = locations.get(id);
    int start = (int) (location >> 32);
    return Arrays.copyOfRange(pages.get(start / PAGE), start % PAGE, start % PAGE + (int) location);
  }

  private int add(byte[] text) {
    bytes += text.length;
    TraceLimit.ID_LENGTH.check(text.length);
    TraceLimit.ID_BYTES.check(bytes);
    TraceLimit.IDS.check(size() + 1);
    if (end + text.length > pages.size() * PAGE) {
      end = pages.size() * PAGE;
      pages.add(new byte[PAGE]);
    }
    System.arraycopy(text, 0, pages.get(end / PAGE), end % PAGE, text.length);
    locations.add((long) end << 32 | text.length);
    end += text.length;
    return size() - 1;
  }

  /**
   * Numbers texts by first appearance. It is dropped after reading, with its large table. Library
   * maps cannot look up a batch at once, and ten million ids took 1.5 times the CPU time with
   * Agrona's Int2IntHashMap, and 4 times with fastutil's custom-hash map.
   */
  static final class Numbering {
    private final IdTexts texts = new IdTexts();

    /**
     * Open addressing. A slot holds the hash in its high 32 bits and id + 1 in the low 32, so a
     * miss reads no text.
     */
    private long[] slots = new long[1024];

    IdTexts texts() {
      return texts;
    }

    /**
     * Gives the id of each name in turn. Ids of a large trace miss the cache, and the misses of a
     * batch overlap when their slots are fetched together.
     */
    void number(List<String> names, IntConsumer numbered) {
      int count = names.size();
      byte[][] encoded = new byte[count][];
      int[] hashes = new int[count];
      long[] firstSlots = new long[count];
      for (int index = 0; index < count; index++) {
        encoded[index] = names.get(index).getBytes(StandardCharsets.UTF_8);
        hashes[index] = hash(encoded[index]);
      }
      for (int index = 0; index < count; index++) {
        firstSlots[index] = slots[hashes[index] & (slots.length - 1)];
      }
      for (int index = 0; index < count; index++) {
        numbered.accept(
            holds(firstSlots[index], encoded[index], hashes[index])
                ? idIn(firstSlots[index])
                : idOf(encoded[index], hashes[index]));
      }
    }

    private boolean holds(long entry, byte[] text, int hash) {
      return entry != 0
          && (int) (entry >> 32) == hash
          && Arrays.equals(texts.bytesOf(idIn(entry)), text);
    }

    private static int idIn(long entry) {
      return (int) entry - 1;
    }

    private int idOf(byte[] text, int hash) {
      int slot = hash & (slots.length - 1);
      for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
        if (holds(slots[slot], text, hash)) {
          return idIn(slots[slot]);
        }
      }
      int id = texts.add(text);
      slots[slot] = (long) hash << 32 | (id + 1);
      if (texts.size() > slots.length / 3 * 2) {
        grow();
      }
      return id;
    }

    private void grow() {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long entry : old) {
        if (entry != 0) {
          int slot = (int) (entry >> 32) & (slots.length - 1);
          while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
          }
          slots[slot] = entry;
        }
      }
    }

    /** String.hashCode would cluster ids that count upward into long runs of slots. */
    private static int hash(byte[] text) {
      long hash = text.length;
      for (byte next : text) {
        hash = (Long.rotateLeft(hash, 5) ^ next) * 0x9E3779B97F4A7C15L;
      }
      return (int) (hash >>> 32);
    }
  }
}
