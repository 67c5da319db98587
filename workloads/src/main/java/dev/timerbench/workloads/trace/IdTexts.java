package dev.timerbench.workloads.trace;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The text of each id, packed into one array, since ten million strings would fill the heap. */
final class IdTexts {
  private byte[] bytes = new byte[0];
  private int[] ends = new int[0];
  private int size;

  int size() {
    return size;
  }

  String get(int id) {
    return new String(bytes, start(id), ends[id] - start(id), StandardCharsets.UTF_8);
  }

  private int start(int id) {
    return id == 0 ? 0 : ends[id - 1];
  }

  private int add(byte[] text) {
    int start = start(size);
    if (size == ends.length) {
      ends = Arrays.copyOf(ends, Limit.IDS.room(size + 1));
    }
    if (start + text.length > bytes.length) {
      bytes = Arrays.copyOf(bytes, Limit.ID_BYTES.room(start + text.length));
    }
    System.arraycopy(text, 0, bytes, start, text.length);
    ends[size] = start + text.length;
    return size++;
  }

  /** Numbers texts by first appearance. It is dropped after reading, with its large table. */
  static final class Numbering {
    private final IdTexts texts = new IdTexts();

    /** Open addressing. A slot holds a hash above id + 1, so a miss reads no text. */
    private long[] slots = new long[1024];

    IdTexts texts() {
      return texts;
    }

    int idOf(String name) {
      byte[] text = name.getBytes(StandardCharsets.UTF_8);
      int hash = hash(text);
      int slot = hash & (slots.length - 1);
      for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
        int id = (int) slots[slot] - 1;
        if ((int) (slots[slot] >> 32) == hash
            && Arrays.equals(texts.bytes, texts.start(id), texts.ends[id], text, 0, text.length)) {
          return id;
        }
      }
      int id = texts.add(text);
      slots[slot] = (long) hash << 32 | (id + 1);
      if (texts.size > slots.length / 3 * 2) {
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

    /** String.hashCode would crowd ids that count upward into long runs of slots. */
    private static int hash(byte[] text) {
      long hash = text.length;
      for (byte next : text) {
        hash = (Long.rotateLeft(hash, 5) ^ next) * 0x9E3779B97F4A7C15L;
      }
      return (int) (hash >>> 32);
    }
  }
}
