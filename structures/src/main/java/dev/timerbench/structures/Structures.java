package dev.timerbench.structures;

import dev.timerbench.structures.adaptive.AdaptiveQueue;
import dev.timerbench.structures.heap.DurationQueues;
import dev.timerbench.structures.heap.GoHeap;
import dev.timerbench.structures.heap.HeapQueue;
import dev.timerbench.structures.list.SortedList;
import dev.timerbench.structures.list.UnorderedList;
import dev.timerbench.structures.tree.TreeQueue;
import dev.timerbench.structures.wheel.ErlangWheel;
import dev.timerbench.structures.wheel.HashedWheel;
import dev.timerbench.structures.wheel.HierarchicalWheel;
import dev.timerbench.structures.wheel.LazyWheel;
import dev.timerbench.structures.wheel.LinuxWheel;
import dev.timerbench.structures.wheel.SimpleWheel;
import java.util.List;

/** The registry of this library's structures. */
public final class Structures {
  private static final Catalog CATALOG = new Catalog(List.of(
      UnorderedList.TYPE,
      SortedList.TYPE,
      HeapQueue.BINARY,
      HeapQueue.QUAD,
      GoHeap.TYPE,
      DurationQueues.TYPE,
      SimpleWheel.TYPE,
      HashedWheel.TYPE,
      HierarchicalWheel.TYPE,
      LinuxWheel.TYPE,
      ErlangWheel.TYPE,
      LazyWheel.TYPE,
      TreeQueue.TYPE,
      AdaptiveQueue.TYPE));

  private Structures() {}

  /**
   * Builds an empty structure.
   *
   * @param spec a name with any options, such as {@code hashed-wheel:slots=512,sorted=true}
   * @param timers how many ids to make room for; the structure grows past this by itself
   * @param longestDelay the longest delay expected, in ticks, from which wheels are sized
   * @throws IllegalArgumentException if the spec is not valid
   */
  public static TimerQueue create(String spec, int timers, long longestDelay) {
    return CATALOG.parse(spec).create(timers, longestDelay);
  }

  /** Returns every structure of this library. */
  public static Catalog catalog() {
    return CATALOG;
  }
}
