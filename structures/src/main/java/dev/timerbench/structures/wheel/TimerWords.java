package dev.timerbench.structures.wheel;

import java.util.Arrays;

/**
 * The whole state of each timer in one int, its word. Four bytes, not eight, make a million timers
 * a fifth faster.
 *
 * <p>A word is 0 if the timer is not pending. It is negative if the timer is in a
 * {@link ReminderWheel}, and then holds some flags and the low bits of the deadline; the wheel's
 * own time supplies the rest. A positive word is free for another structure to use.
 */
public final class TimerWords {
  private static final int IN_WHEEL = 1 << 31;

  /** The timer's reminder is that of an earlier deadline. */
  static final int POSTPONED = 1 << 30;

  /** The deadline is too far off for the word, and is in {@link #distant}. */
  private static final int DISTANT = 1 << 29;

  /**
   * A reminder is moved only if it agrees with the word in this bit. Each round of the sweep flips
   * the bit in those that it keeps, so of several reminders for one timer it keeps only the first.
   */
  static final int GENERATION = 1 << 28;

  private static final int LOW_BITS = GENERATION - 1;

  private static final long[] NO_DEADLINES = {};

  private int[] words;

  /** By id; empty until a deadline is that far off. */
  private long[] distant = NO_DEADLINES;

  public TimerWords(int capacity) {
    words = new int[capacity];
  }

  public int capacity() {
    return words.length;
  }

  /** Makes room for exactly the ids below a capacity. */
  public void resize(int capacity) {
    words = Arrays.copyOf(words, capacity);
    distant = distant.length > capacity ? Arrays.copyOf(distant, capacity) : distant;
  }

  public int get(int id) {
    return words[id];
  }

  public void set(int id, int word) {
    words[id] = word;
  }

  /** Marks a timer as not pending, and returns the word that it had. */
  public int clear(int id) {
    int word = words[id];
    words[id] = 0;
    return word;
  }

  /** Returns the highest id that is pending, or {@code floor - 1} if none from there up is. */
  public int highestPending(int floor) {
    int id = words.length - 1;
    while (id >= floor && words[id] == 0) {
      id--;
    }
    return id;
  }

  /** May be called when no timer is in a wheel. */
  public void forgetDistantDeadlines() {
    distant = NO_DEADLINES;
  }

  /** Returns the word that a reminder points to. A stale one can outlast the room for its id. */
  int wordFor(int reminder) {
    int id = idOf(reminder);
    return id < words.length ? words[id] : 0;
  }

  /** A reminder is an id and a {@link #GENERATION}. */
  static int idOf(int reminder) {
    return reminder & (GENERATION - 1);
  }

  /** Returns whether a word's low bits give its deadline, and the slot of its reminder. */
  static boolean isPlain(int word) {
    return (word & (POSTPONED | DISTANT)) == 0;
  }

  /** Returns whether a reminder points to a plain word for a tick that is near the wheel's time. */
  boolean isDueAt(int reminder, long tick) {
    return (wordFor(reminder) & ~GENERATION) == lowBits(tick);
  }

  void setNear(int id, long deadline, int flags) {
    words[id] = lowBits(deadline) | flags;
  }

  void setDeadline(int id, long deadline, long time, int flags) {
    if (deadline - time <= LOW_BITS) {
      setNear(id, deadline, flags);
      return;
    }
    if (id >= distant.length) {
      distant = Arrays.copyOf(distant, words.length);
    }
    distant[id] = deadline;
    words[id] = IN_WHEEL | DISTANT | flags;
  }

  long deadline(int id, int word, long time) {
    return (word & DISTANT) != 0 ? distant[id] : time + ((word - (int) time) & LOW_BITS);
  }

  /**
   * Copies the reminders whose timers may belong in a span of ticks to an array, from an index on,
   * and returns how many. The loop has no branch, so its cache misses overlap and the stopped
   * timers cost no mispredictions.
   */
  int select(int[] reminders, int from, int to, long start, long ticks, int[] selected, int at) {
    int width = (int) Math.min(ticks, LOW_BITS + 1);
    // Each test leaves its answer in a sign bit.
    int count = at;
    for (int index = from; index < to; index++) {
      int reminder = reminders[index];
      int word = wordFor(reminder);
      int inSpan = ((word - (int) start) & LOW_BITS) - width;
      int elsewhere = -(word & (POSTPONED | DISTANT));
      selected[count] = reminder;
      int sameGeneration = ((word ^ reminder) & GENERATION) - 1;
      count += (word & sameGeneration & (inSpan | elsewhere)) >>> 31;
    }
    return count - at;
  }

  private static int lowBits(long deadline) {
    return IN_WHEEL | ((int) deadline & LOW_BITS);
  }
}
