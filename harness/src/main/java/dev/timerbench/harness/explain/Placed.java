package dev.timerbench.harness.explain;

import dev.timerbench.structures.core.Part;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An entry, and where it is.
 *
 * @param part the index of its list, heap or wheel
 * @param position its index, node or slot there
 */
record Placed(Part.Entry entry, int part, long position) {

  static List<Placed> allIn(List<Part> parts) {
    return IntStream.range(0, parts.size())
        .boxed()
        .flatMap(part -> in(parts.get(part), part))
        .toList();
  }

  int id() {
    return entry.id();
  }

  boolean isZombie() {
    return entry.flag() == Part.Flag.ZOMBIE;
  }

  boolean isWhere(Placed other) {
    return part == other.part && position == other.position;
  }

  private static Stream<Placed> in(Part part, int index) {
    return switch (part) {
      case Part.Row row -> inOrder(row.entries(), index);
      case Part.Heap heap -> inOrder(heap.entries(), index);
      case Part.SearchTree tree ->
        tree.entries().entrySet().stream()
            .map(node -> new Placed(node.getValue(), index, node.getKey()));
      case Part.Wheel wheel ->
        wheel.occupied().entrySet().stream()
            .flatMap(slot ->
                slot.getValue().stream().map(entry -> new Placed(entry, index, slot.getKey())));
    };
  }

  private static Stream<Placed> inOrder(List<Part.Entry> entries, int part) {
    return IntStream.range(0, entries.size()).mapToObj(i -> new Placed(entries.get(i), part, i));
  }
}
