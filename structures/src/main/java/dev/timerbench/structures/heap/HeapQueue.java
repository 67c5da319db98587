package dev.timerbench.structures.heap;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import java.util.List;

/**
 * Varghese and Lauck's Scheme 3 as an indexed heap. Start, stop and each expiry are O(log n). A
 * stop removes its entry at once, and a reset moves it in place.
 */
public final class HeapQueue extends AbstractTimerQueue implements Inspectable {
  public static final StructureType BINARY =
      type("binary-heap", 2, "Scheme 3: an indexed binary heap with eager removal");
  public static final StructureType QUAD =
      type("quad-heap", 4, "The indexed heap with four children a node");

  private final IndexedHeap heap;

  private HeapQueue(Settings settings, int arity) {
    super(settings);
    heap = new IndexedHeap(arity, settings.timers(), probe);
  }

  private static StructureType type(String name, int arity, String summary) {
    return Design.exact(
        name, Family.HEAP, summary, Order.DEADLINE, settings -> new HeapQueue(settings, arity));
  }

  @Override
  protected boolean arm(int id, long deadline) {
    return heap.put(id, deadline);
  }

  @Override
  protected boolean disarm(int id) {
    return heap.remove(id);
  }

  @Override
  protected int pollDue(long now) {
    probe.count(Probe.Work.COMPARISON, 1);
    return earliest() <= now ? heap.removeRoot() : NONE;
  }

  @Override
  protected long earliest() {
    return heap.deadlineAt(0);
  }

  @Override
  protected void grow(int capacity) {
    heap.grow(capacity);
  }

  @Override
  public List<Part> parts() {
    return List.of(heap.part(index -> new Part.Entry(heap.idAt(index), heap.deadlineAt(index))));
  }
}
