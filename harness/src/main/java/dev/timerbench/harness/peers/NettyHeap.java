package dev.timerbench.harness.peers;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import io.netty.util.internal.DefaultPriorityQueue;
import io.netty.util.internal.PriorityQueueNode;

/** The indexed binary heap behind Netty's event loops. The adapter adds one reused node per id. */
final class NettyHeap extends AbstractTimerQueue {
  static final StructureType TYPE = Design.exact(
      "netty-heap",
      Family.HEAP,
      "Netty's DefaultPriorityQueue, an indexed binary heap",
      Order.DEADLINE,
      NettyHeap::new);

  private static final class Node implements PriorityQueueNode {
    final int id;
    long deadline;
    int index = INDEX_NOT_IN_QUEUE;

    Node(int id) {
      this.id = id;
    }

    @Override
    public int priorityQueueIndex(DefaultPriorityQueue<?> queue) {
      return index;
    }

    @Override
    public void priorityQueueIndex(DefaultPriorityQueue<?> queue, int index) {
      this.index = index;
    }
  }

  private final DefaultPriorityQueue<Node> heap;
  private Node[] nodes = {};

  private NettyHeap(Settings settings) {
    super(settings);
    heap = new DefaultPriorityQueue<>(
        (a, b) -> Long.compare(a.deadline, b.deadline), settings.timers() + 1);
    grow(settings.timers());
  }

  @Override
  protected boolean arm(int id, long deadline) {
    Node node = nodes[id];
    node.deadline = deadline;
    if (node.index == PriorityQueueNode.INDEX_NOT_IN_QUEUE) {
      heap.offer(node);
      return false;
    }
    heap.priorityChanged(node);
    return true;
  }

  @Override
  protected boolean disarm(int id) {
    return heap.removeTyped(nodes[id]);
  }

  @Override
  protected int pollDue(long now) {
    return earliest() <= now ? requireNonNull(heap.poll()).id : NONE;
  }

  @Override
  protected long earliest() {
    Node first = heap.peek();
    return first == null ? NEVER : first.deadline;
  }

  @Override
  protected void grow(int capacity) {
    nodes = PerId.extend(nodes, capacity, Node::new);
  }
}
