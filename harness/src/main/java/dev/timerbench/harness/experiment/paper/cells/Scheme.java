package dev.timerbench.harness.experiment.paper.cells;

import java.util.List;
import java.util.stream.IntStream;

/** A row of the complexity tables: a structure of ours, and what the papers say of its kind. */
public enum Scheme {
  UNORDERED("1", "unordered-list", 4, 14, "O(1)", "O(1)", "O(n)"),
  SORTED("2", "sorted-list", 6, 12, "O(n)", "O(1)", "O(1)"),
  HEAP("3", "binary-heap", 6, 16, "O(log n)", "O(1) or O(log n)", "O(1)"),
  SIMPLE("4", "simple-wheel", 6, 14, "O(1)", "O(1)", "O(1)"),
  SORTED_BUCKETS("5", "hashed-wheel", 6, 12, "O(1), worst O(n)", "O(1)", "O(1)"),
  HASHED("6", "hashed-wheel", 6, 14, "O(1)", "O(1)", "O(1), worst O(n)"),
  HIERARCHY("7", "hierarchical-wheel", 6, 14, "O(m)", "O(1)", "mean O(1)"),
  GO("", "go-heap", 6, 14, "", "", ""),
  LINUX("", "linux-wheel", 6, 14, "", "", "");

  /** The mean delay is this many ticks per timer, so expiries are as frequent at every size. */
  public static final int TICKS_PER_TIMER = 32;

  public final String structure;
  private final String start;
  private final String stop;
  private final String tick;
  private final String number;
  private final int smallestPower;
  private final int largestPower;

  Scheme(
      String number,
      String structure,
      int smallestPower,
      int largestPower,
      String start,
      String stop,
      String tick) {
    this.number = number;
    this.structure = structure;
    this.smallestPower = smallestPower;
    this.largestPower = largestPower;
    this.start = start;
    this.stop = stop;
    this.tick = tick;
  }

  /** Returns the papers' entry, which is empty for a later design. */
  public String printed(Routine routine) {
    return switch (routine) {
      case START -> start;
      case STOP -> stop;
      case TICK -> tick;
    };
  }

  /** Returns whether the papers give this row in a table, and not only in their prose. */
  public boolean isTabulated() {
    return compareTo(HEAP) <= 0;
  }

  /** Returns the numbers of timers at which work is counted. */
  List<Integer> sizes() {
    return IntStream.iterate(1 << smallestPower, n -> n <= 1 << largestPower, n -> 4 * n)
        .boxed()
        .toList();
  }

  /** The hashed wheels get two slots per timer, since the papers' O(1) needs n below M. */
  public String spec(int timers) {
    return switch (this) {
      case SORTED_BUCKETS -> structure + ":sorted=true,slots=" + collidingStride(timers);
      case HASHED -> structure + ":slots=" + collidingStride(timers);
      case HIERARCHY -> structure + ":levels=64x64x64x64";
      default -> structure;
    };
  }

  /** Returns the gap between distinct deadlines that crowds them most. */
  public int collidingStride(int timers) {
    return this == SORTED_BUCKETS || this == HASHED ? 2 * timers : 1;
  }

  /** Returns its name in results, and in the charts' palette. */
  public String label() {
    return this == SORTED_BUCKETS ? structure + ":sorted=true" : structure;
  }

  public String title() {
    String name = this == SORTED_BUCKETS ? structure + ", sorted" : structure;
    return number.isEmpty() ? name : "Scheme " + number + ": " + name;
  }
}
