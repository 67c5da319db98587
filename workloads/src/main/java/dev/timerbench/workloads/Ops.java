package dev.timerbench.workloads;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * An immutable sequence of timer operations, one long each, so that a timed loop reads little
 * memory and reads it in order. Times are relative, so the same operations can be played again.
 */
public final class Ops {
  /** Start or reset {@link #id} to fire after {@link #ticks}. */
  public static final int ARM = 0;
  /** Stop {@link #id}. */
  public static final int STOP = 1;
  /** Let {@link #ticks} pass. */
  public static final int WAIT = 2;

  /**
   * Start or reset {@link #id} with the deadline "never", which a relative delay cannot express.
   */
  public static final int ARM_FOR_NEVER = 3;

  /** Ids run from 0 up to, but not including, this. */
  public static final int ID_LIMIT = 1 << 26;

  private static final int KIND_BITS = 2;
  private static final int TICKS_SHIFT = KIND_BITS + 26;

  /** A ticks field of FAR + n stands for the nth of the counts that were too large to fit. */
  private static final long FAR = 1L << 35;

  private final long[] words;
  private final long[] farTicks;

  private Ops(long[] words, long[] farTicks) {
    this.words = words;
    this.farTicks = farTicks;
  }

  public int length() {
    return words.length;
  }

  /**
   * Returns the operation at an index, for {@link #kind}, {@link #id} and {@link #ticks} to decode.
   */
  public long get(int index) {
    return words[index];
  }

  public static int kind(long op) {
    return (int) op & ((1 << KIND_BITS) - 1);
  }

  public static int id(long op) {
    return ((int) op >>> KIND_BITS) & (ID_LIMIT - 1);
  }

  public long ticks(long op) {
    long field = op >>> TICKS_SHIFT;
    return field < FAR ? field : farTicks[(int) (field - FAR)];
  }

  /** Returns the sum of the waits. */
  public long duration() {
    return Arrays.stream(words).filter(op -> kind(op) == WAIT).map(this::ticks).sum();
  }

  /** Returns how many longs {@link #writeTo} writes. */
  long storedLength() {
    return 2L + words.length + farTicks.length;
  }

  void writeTo(LongBuffer buffer) {
    buffer.put(words.length).put(farTicks.length).put(words).put(farTicks);
  }

  static Ops readFrom(LongBuffer buffer) {
    long[] words = new long[(int) buffer.get()];
    long[] farTicks = new long[(int) buffer.get()];
    buffer.get(words).get(farTicks);
    return new Ops(words, farTicks);
  }

  /** Collects operations in order. */
  public static final class Builder {
    private long[] words;
    private int length;
    private final LongStream.Builder farTicks = LongStream.builder();
    private int farCount;
    private long now;

    public Builder(int expectedLength) {
      words = new long[expectedLength];
    }

    public void arm(int id, long delay) {
      add(ARM, id, delay);
    }

    public void armForNever(int id) {
      add(ARM_FOR_NEVER, id, 0);
    }

    public void stop(int id) {
      add(STOP, id, 0);
    }

    /** Lets time pass; a wait of no ticks adds nothing. */
    public void waitFor(long ticks) {
      if (ticks > 0) {
        add(WAIT, 0, ticks);
        now += ticks;
      }
    }

    /** Lets time pass up to a tick, counted from the first operation. */
    public void waitUntil(long tick) {
      waitFor(tick - now);
    }

    public Ops build() {
      return new Ops(
          length == words.length ? words : Arrays.copyOf(words, length),
          farTicks.build().toArray());
    }

    private void add(int kind, int id, long ticks) {
      long field = ticks;
      if (ticks >= FAR) {
        farTicks.add(ticks);
        field = FAR + farCount++;
      }
      if (length == words.length) {
        words = Arrays.copyOf(words, length + length / 2 + 16);
      }
      words[length++] = field << TICKS_SHIFT | (long) id << KIND_BITS | kind;
    }
  }
}
