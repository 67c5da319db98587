package dev.timerbench.structures.tree;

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
import dev.timerbench.structures.core.Ticks;
import java.util.List;

/**
 * Timers in a red-black tree, as in Linux's hrtimer and in nginx. Start is O(log n); stop and
 * expiry need no search and rebalance in O(1) on average.
 */
public final class TreeQueue extends AbstractTimerQueue implements Inspectable {
  private static final int MAX_TICKS = 999_999_999;
  private static final Option<Integer> SLACK = Option.number(
      "slack",
      0,
      MAX_TICKS,
      "ticks that a timer may wait, to share a wake-up (hrtimer); by default 0");
  private static final Option<Integer> LAZY = Option.number(
      "lazy",
      0,
      MAX_TICKS,
      "drop a reset that moves a timer by fewer ticks than this (nginx); by default 0");

  public static final StructureType TYPE = new Design(
      "red-black-tree",
      Family.TREE,
      "Scheme 3: a red-black tree with a cached leftmost, as in hrtimer",
      List.of(SLACK, LAZY),
      TreeQueue::guarantees,
      TreeQueue::new);

  private final RedBlackTree tree;
  private final int slack;
  private final int lazy;

  /** When the last batch began: the timers due by then fire together. */
  private long batchTime;

  private TreeQueue(Settings settings) {
    super(settings);
    tree = new RedBlackTree(settings.timers(), probe);
    slack = settings.get(SLACK).orElse(0);
    lazy = settings.get(LAZY).orElse(0);
  }

  private static Guarantees guarantees(Settings settings) {
    long drift = Math.max(0, settings.get(LAZY).orElse(0) - 1);
    return new Guarantees(
        Guarantees.UNBOUNDED,
        drift,
        drift + settings.get(SLACK).orElse(0),
        0,
        drift == 0 ? Order.DEADLINE_THEN_ARMING : Order.NONE);
  }

  @Override
  protected boolean arm(int id, long deadline) {
    if (lazy > 1 && tree.contains(id) && isCloseEnough(tree.deadline(id), deadline)) {
      return true;
    }
    boolean wasPending = disarm(id);
    tree.add(id, deadline);
    return wasPending;
  }

  /** A timer that is due must really move, or a callback's reset would fire in the same pass. */
  private boolean isCloseEnough(long stored, long wanted) {
    return Math.abs(wanted - stored) < lazy && stored > now() && Math.max(stored, wanted) != NEVER;
  }

  @Override
  protected boolean disarm(int id) {
    if (!tree.contains(id)) {
      return false;
    }
    tree.remove(id);
    return true;
  }

  @Override
  protected void beginPass(long from, long to) {
    if (slack == 0 || earliest() <= to) {
      batchTime = to;
    }
  }

  @Override
  protected int pollDue(long now) {
    probe.count(Probe.Work.COMPARISON, 1);
    if (tree.firstDeadline() > batchTime) {
      return NONE;
    }
    int id = tree.first();
    tree.remove(id);
    return id;
  }

  @Override
  protected long earliest() {
    long first = tree.firstDeadline();
    return first <= batchTime ? first : Ticks.plus(first, slack);
  }

  @Override
  protected void grow(int capacity) {
    tree.grow(capacity);
  }

  @Override
  public List<Part> parts() {
    return List.of(tree.part());
  }
}
