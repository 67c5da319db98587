package dev.timerbench.harness.explain;

import dev.timerbench.structures.Probe;
import dev.timerbench.structures.core.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One call of a structure, with its state on either side.
 *
 * @param timer the id that was started, reset or stopped; -1 if the clock moved
 * @param deadlines by id, the one last asked for
 * @param fired the ids, in the order that they fired
 */
record StateChange(
    long time,
    Call call,
    int timer,
    List<Long> deadlines,
    List<Integer> fired,
    Map<Probe.Work, Integer> work,
    List<Part> before,
    List<Part> after) {

  /** What was asked of the structure. */
  enum Call {
    START,
    RESET,
    STOP,
    /** A stop of a timer that was not pending. */
    NEEDLESS_STOP,
    ADVANCE
  }

  /** One entry before and after the call. It has no place before it came, or after it left. */
  record Move(Optional<Placed> from, Optional<Placed> to) {

    Placed latest() {
      return to.or(() -> from).orElseThrow();
    }
  }

  /** Returns what became of every entry. An id may have zombies beside its live entry. */
  List<Move> moves() {
    List<Placed> earlier = new ArrayList<>(Placed.allIn(before));
    List<Move> moves = new ArrayList<>();
    for (Placed now : Placed.allIn(after)) {
      Optional<Placed> was = earlier.stream()
          .filter(old -> old.id() == now.id())
          .filter(old -> now.isZombie()
              ? old.entry().deadline() == now.entry().deadline()
              : !old.isZombie() || now.entry().flag() == Part.Flag.MODIFIED)
          .min(Comparator.comparing((Placed old) -> !old.equals(now))
              .thenComparing(old -> old.isZombie() != now.isZombie()));
      was.ifPresent(earlier::remove);
      moves.add(new Move(was, Optional.of(now)));
    }
    earlier.forEach(gone -> moves.add(new Move(Optional.of(gone), Optional.empty())));
    return moves;
  }

  /** A linked list's other entries, and those under a node of a tree, stay as they are. */
  boolean hasMoved(Placed from, Placed to) {
    return switch (after.get(to.part())) {
      case Part.Row row -> row.linked() ? to.id() == timer : !from.isWhere(to);
      case Part.SearchTree _ ->
        !parent(before, from).equals(parent(after, to)) || from.position() % 2 != to.position() % 2;
      case Part.Heap _, Part.Wheel _ -> !from.isWhere(to);
    };
  }

  /** Returns the id above a node of a search tree. */
  static Optional<Integer> parent(List<Part> parts, Placed node) {
    return parts.get(node.part()) instanceof Part.SearchTree tree && node.position() > 0
        ? Optional.ofNullable(tree.entries().get((node.position() - 1) / 2)).map(Part.Entry::id)
        : Optional.empty();
  }
}
