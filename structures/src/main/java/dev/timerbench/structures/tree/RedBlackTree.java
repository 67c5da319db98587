package dev.timerbench.structures.tree;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Part;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * An intrusive red-black tree of ids by deadline, with a cached leftmost. Equal deadlines go right,
 * so they leave oldest first.
 *
 * <p>A node is a run of ints in one array, so a step down the tree touches one cache line. Node 0
 * is the black leaf; its deadline is NEVER, and its parent is scratch space during a removal.
 */
final class RedBlackTree {
  // A side is LEFT or RIGHT, and side ^ 1 is the other one.
  private static final int LEFT = 0;
  private static final int RIGHT = 1;
  private static final int DEADLINE_HIGH = 2;
  private static final int DEADLINE_LOW = 3;
  private static final int PARENT = 4;
  private static final int COLOUR = 5;
  private static final int NODE_SIZE = 6;

  private static final int ABSENT = 0;
  private static final int RED = 1;
  private static final int BLACK = 2;

  private static final int LEAF = 0;

  private final Probe probe;
  private int[] nodes;
  private int root = LEAF;
  private int leftmost = LEAF;

  RedBlackTree(int capacity, Probe probe) {
    this.probe = probe;
    nodes = new int[nodeOf(capacity)];
    setDeadline(LEAF, TimerQueue.NEVER);
  }

  void grow(int capacity) {
    nodes = Arrays.copyOf(nodes, nodeOf(capacity));
  }

  boolean contains(int id) {
    return nodes[nodeOf(id) + COLOUR] != ABSENT;
  }

  long deadline(int id) {
    return deadlineOf(nodeOf(id));
  }

  int first() {
    return leftmost / NODE_SIZE - 1;
  }

  /** Returns the earliest deadline, or NEVER if the tree is empty. */
  long firstDeadline() {
    return deadlineOf(leftmost);
  }

  Part part() {
    SortedMap<Long, Part.Entry> entries = new TreeMap<>();
    copy(root, 0, entries);
    return new Part.SearchTree(entries);
  }

  private void copy(int node, long position, Map<Long, Part.Entry> entries) {
    if (node != LEAF) {
      entries.put(
          position,
          new Part.Entry(
              node / NODE_SIZE - 1,
              deadlineOf(node),
              nodes[node + COLOUR] == RED ? Part.Flag.RED : Part.Flag.BLACK));
      copy(nodes[node + LEFT], 2 * position + 1, entries);
      copy(nodes[node + RIGHT], 2 * position + 2, entries);
    }
  }

  void add(int id, long deadline) {
    int node = nodeOf(id);
    int parent = LEAF;
    int side = LEFT;
    for (int at = root; at != LEAF; at = nodes[at + side]) {
      probe.count(Work.COMPARISON, 1);
      parent = at;
      // RIGHT unless it is earlier, by arithmetic, since a branch here would mispredict.
      side = (int) ((deadlineOf(at) - deadline - 1) >>> 63);
    }
    probe.count(Work.ENTRY_WRITTEN, 1);
    setDeadline(node, deadline);
    nodes[node + LEFT] = LEAF;
    nodes[node + RIGHT] = LEAF;
    nodes[node + COLOUR] = RED;
    attach(parent, side, node);
    if (parent == leftmost && side == LEFT) {
      leftmost = node;
    }
    repairRedPair(node);
  }

  void remove(int id) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    int node = nodeOf(id);
    int left = nodes[node + LEFT];
    int right = nodes[node + RIGHT];
    if (node == leftmost) {
      // With no left child, balance allows at most one node on the right.
      leftmost = right != LEAF ? right : parent(node);
    }
    int replacement;
    boolean lostBlack;
    if (left == LEAF || right == LEAF) {
      replacement = left + right;
      lostBlack = !isRed(node);
      replace(node, replacement);
    } else {
      int successor = right;
      while (nodes[successor + LEFT] != LEAF) {
        probe.count(Work.ENTRY_PASSED, 1);
        successor = nodes[successor + LEFT];
      }
      replacement = nodes[successor + RIGHT];
      lostBlack = !isRed(successor);
      if (successor == right) {
        nodes[replacement + PARENT] = successor;
      } else {
        replace(successor, replacement);
        attach(successor, RIGHT, right);
      }
      replace(node, successor);
      attach(successor, LEFT, left);
      nodes[successor + COLOUR] = nodes[node + COLOUR];
    }
    nodes[node + COLOUR] = ABSENT;
    if (lostBlack) {
      repairMissingBlack(replacement);
    }
  }

  private void repairRedPair(int node) {
    while (isRed(parent(node))) {
      int parent = parent(node);
      probe.count(Work.ENTRY_WRITTEN, 1);
      int grandparent = parent(parent);
      int side = sideOf(parent, grandparent);
      int uncle = nodes[grandparent + (side ^ 1)];
      nodes[grandparent + COLOUR] = RED;
      if (!isRed(uncle)) {
        if (node != nodes[parent + side]) {
          rotate(parent, side);
          parent = node;
        }
        nodes[parent + COLOUR] = BLACK;
        rotate(grandparent, side ^ 1);
        return;
      }
      nodes[parent + COLOUR] = BLACK;
      nodes[uncle + COLOUR] = BLACK;
      node = grandparent;
    }
    nodes[root + COLOUR] = BLACK;
  }

  private void repairMissingBlack(int node) {
    while (node != root && !isRed(node)) {
      probe.count(Work.ENTRY_WRITTEN, 1);
      int parent = parent(node);
      int side = sideOf(node, parent);
      int sibling = nodes[parent + (side ^ 1)];
      if (isRed(sibling)) {
        nodes[sibling + COLOUR] = BLACK;
        nodes[parent + COLOUR] = RED;
        rotate(parent, side);
        sibling = nodes[parent + (side ^ 1)];
      }
      int farNephew = nodes[sibling + (side ^ 1)];
      if (!isRed(farNephew)) {
        int nearNephew = nodes[sibling + side];
        if (!isRed(nearNephew)) {
          nodes[sibling + COLOUR] = RED;
          node = parent;
          continue;
        }
        rotate(sibling, side ^ 1);
        farNephew = sibling;
        sibling = nearNephew;
      }
      nodes[sibling + COLOUR] = nodes[parent + COLOUR];
      nodes[parent + COLOUR] = BLACK;
      nodes[farNephew + COLOUR] = BLACK;
      rotate(parent, side);
      return;
    }
    nodes[node + COLOUR] = BLACK;
  }

  /** Moves a node down to the given side, and its child from the other side up. */
  private void rotate(int node, int side) {
    probe.count(Work.ENTRY_WRITTEN, 1);
    int pivot = nodes[node + (side ^ 1)];
    attach(node, side ^ 1, nodes[pivot + side]);
    replace(node, pivot);
    attach(pivot, side, node);
  }

  private void replace(int node, int replacement) {
    int parent = parent(node);
    attach(parent, sideOf(node, parent), replacement);
  }

  private void attach(int parent, int side, int child) {
    nodes[child + PARENT] = parent;
    if (parent == LEAF) {
      root = child;
    } else {
      nodes[parent + side] = child;
    }
  }

  private int sideOf(int node, int parent) {
    return nodes[parent + LEFT] == node ? LEFT : RIGHT;
  }

  private int parent(int node) {
    return nodes[node + PARENT];
  }

  private boolean isRed(int node) {
    return nodes[node + COLOUR] == RED;
  }

  private long deadlineOf(int node) {
    return (long) nodes[node + DEADLINE_HIGH] << 32
        | Integer.toUnsignedLong(nodes[node + DEADLINE_LOW]);
  }

  private void setDeadline(int node, long deadline) {
    nodes[node + DEADLINE_HIGH] = (int) (deadline >>> 32);
    nodes[node + DEADLINE_LOW] = (int) deadline;
  }

  private static int nodeOf(int id) {
    return (id + 1) * NODE_SIZE;
  }
}
