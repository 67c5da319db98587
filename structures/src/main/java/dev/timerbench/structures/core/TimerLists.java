package dev.timerbench.structures.core;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * A fixed number of intrusive, circular, doubly linked lists of timer ids. A timer is on at most
 * one list. The head of list {@code n} is the node {@code ~n}, so a walk ends at a negative node.
 */
public final class TimerLists {
  private static final int UNLINKED = Integer.MIN_VALUE;

  private final int lists;
  private final Probe probe;

  /** Next and previous, side by side so that they share a cache line: heads first, then timers. */
  private int[] links;

  public TimerLists(int lists, Settings settings) {
    this.lists = lists;
    this.probe = settings.probe();
    this.links = new int[2 * (lists + settings.timers())];
    for (int list = 0; list < lists; list++) {
      join(~list, ~list);
    }
    Arrays.fill(links, 2 * lists, links.length, UNLINKED);
  }

  public void grow(int capacity) {
    int oldLength = links.length;
    links = Arrays.copyOf(links, 2 * (lists + capacity));
    Arrays.fill(links, oldLength, links.length, UNLINKED);
  }

  public boolean isLinked(int id) {
    return next(id) != UNLINKED;
  }

  public boolean isEmpty(int list) {
    return first(list) < 0;
  }

  /** Returns the first timer of a list, or a negative node if it is empty. */
  public int first(int list) {
    return next(~list);
  }

  /** Returns the timer after a node, or a negative node at the end of the list. */
  public int next(int node) {
    return links[2 * (node + lists)];
  }

  public void addFirst(int list, int id) {
    link(~list, id, first(list));
  }

  public void addLast(int list, int id) {
    link(previous(~list), id, ~list);
  }

  /** Adds a timer to a sorted list, after any equal deadlines, searching from the head. */
  public void addSortedFromHead(int list, int id, long[] deadlines) {
    long deadline = deadlines[id];
    int after = first(list);
    while (after >= 0 && deadlines[after] <= deadline) {
      probe.count(Work.ENTRY_PASSED, 1);
      after = next(after);
    }
    link(previous(after), id, after);
  }

  /** Adds a timer to a sorted list, after any equal deadlines, searching from the tail. */
  public void addSortedFromTail(int list, int id, long[] deadlines) {
    long deadline = deadlines[id];
    int before = previous(~list);
    while (before >= 0 && deadlines[before] > deadline) {
      probe.count(Work.ENTRY_PASSED, 1);
      before = previous(before);
    }
    link(before, id, next(before));
  }

  /** Unlinks a linked timer. Returns its list if that is now empty, and otherwise -1. */
  public int remove(int id) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    int before = previous(id);
    int after = next(id);
    join(before, after);
    links[2 * (id + lists)] = UNLINKED;
    return before == after ? ~before : -1;
  }

  /** Unlinks a timer if it is linked, and returns whether it was. */
  public boolean removeIfLinked(int id) {
    if (!isLinked(id)) {
      return false;
    }
    remove(id);
    return true;
  }

  /** Moves all of a non-empty list to the end of another, in constant time. */
  public void moveAll(int from, int to) {
    int last = previous(~from);
    join(previous(~to), first(from));
    join(last, ~to);
    join(~from, ~from);
  }

  /** Returns a copy of a list, for {@link Inspectable}. */
  public List<Part.Entry> entries(int list, IntToLongFunction deadlineOf) {
    return IntStream.iterate(first(list), id -> id >= 0, this::next)
        .mapToObj(id -> new Part.Entry(id, deadlineOf.applyAsLong(id)))
        .toList();
  }

  private int previous(int node) {
    return links[2 * (node + lists) + 1];
  }

  private void link(int before, int id, int after) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    join(before, id);
    join(id, after);
  }

  private void join(int before, int after) {
    links[2 * (before + lists)] = after;
    links[2 * (after + lists) + 1] = before;
  }
}
