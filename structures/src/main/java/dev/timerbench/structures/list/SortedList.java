package dev.timerbench.structures.list;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import dev.timerbench.structures.core.TimerLists;
import java.util.Arrays;
import java.util.List;

/**
 * Varghese and Lauck's Scheme 2. Start searches a linked list in O(n); stop and a tick are O(1).
 * When all delays are equal, a search from the tail is O(1) too.
 */
public final class SortedList extends AbstractTimerQueue implements Inspectable {
  private enum End {
    HEAD,
    TAIL
  }

  private static final Option<End> SEARCH = Option.choice(
      "search", List.of(End.values()), "the end that a start searches from; by default head");

  public static final StructureType TYPE = new Design(
      "sorted-list",
      Family.LIST,
      "Scheme 2: a linked list in deadline order",
      List.of(SEARCH),
      settings -> Guarantees.exact(Order.DEADLINE_THEN_ARMING),
      SortedList::new);

  private static final int LIST = 0;

  private final TimerLists lists;
  private final boolean fromTail;
  private long[] deadlines;

  private SortedList(Settings settings) {
    super(settings);
    lists = new TimerLists(1, settings);
    fromTail = settings.get(SEARCH).orElse(End.HEAD) == End.TAIL;
    deadlines = new long[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    boolean wasPending = disarm(id);
    deadlines[id] = deadline;
    if (fromTail) {
      lists.addSortedFromTail(LIST, id, deadlines);
    } else {
      lists.addSortedFromHead(LIST, id, deadlines);
    }
    return wasPending;
  }

  @Override
  protected boolean disarm(int id) {
    return lists.removeIfLinked(id);
  }

  @Override
  protected int pollDue(long now) {
    int id = lists.first(LIST);
    if (id < 0) {
      return NONE;
    }
    if (deadlines[id] > now) {
      probe.count(Probe.Work.ENTRY_PASSED, 1);
      return NONE;
    }
    lists.remove(id);
    return id;
  }

  @Override
  protected long earliest() {
    return deadlines[lists.first(LIST)];
  }

  @Override
  protected void grow(int capacity) {
    lists.grow(capacity);
    deadlines = Arrays.copyOf(deadlines, capacity);
  }

  @Override
  public List<Part> parts() {
    return List.of(new Part.Row(true, lists.entries(LIST, id -> deadlines[id])));
  }
}
