package dev.timerbench.structures.core;

import java.util.List;
import java.util.SortedMap;

/** A copy of one list, heap, tree or wheel inside a structure. */
public sealed interface Part {

  /** What a structure notes about an entry. */
  enum Flag {
    NONE,
    RED,
    BLACK,
    /** The timer was reset, and the entry still has the old deadline. */
    MODIFIED,
    /** The timer was stopped, and the entry waits to be removed. */
    ZOMBIE
  }

  /** A timer, with the deadline that the structure holds for it. */
  record Entry(int id, long deadline, Flag flag) {
    public Entry(int id, long deadline) {
      this(id, deadline, Flag.NONE);
    }
  }

  /** An array, or a linked list. */
  record Row(boolean linked, List<Entry> entries) implements Part {}

  /** The children of position p are at {@code arity * p + 1} and the positions after it. */
  record Heap(int arity, List<Entry> entries) implements Part {}

  /** Its nodes are numbered like a binary heap's, with gaps. */
  record SearchTree(SortedMap<Long, Entry> entries) implements Part {}

  /** A ring, whose hand is at {@code now / ticksPerSlot} modulo its slots. */
  record Wheel(int slots, long ticksPerSlot, SortedMap<Integer, List<Entry>> occupied)
      implements Part {}
}
