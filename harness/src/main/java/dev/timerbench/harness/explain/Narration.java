package dev.timerbench.harness.explain;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.report.Phrases;
import dev.timerbench.structures.Probe;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/** Says in words what one call did to a structure. It has only the two states to go by. */
record Narration(StateChange step, IntFunction<String> names, TimeStyle style) {

  /** A sentence about one timer. */
  record Remark(int timer, String text) {}

  String title() {
    return switch (step.call()) {
      case START -> "start " + name(step.timer());
      case RESET -> "reset " + name(step.timer());
      case STOP, NEEDLESS_STOP -> "stop " + name(step.timer());
      case ADVANCE ->
        step.fired().isEmpty()
            ? "the clock moves, and nothing is due"
            : Phrases.list(step.fired().stream().map(this::name).toList())
                + (step.fired().size() == 1 ? " fires" : " fire");
    };
  }

  /** The call's own timers come first. */
  List<Remark> remarks() {
    List<Remark> remarks = new ArrayList<>();
    step.fired().forEach(id -> remarks.add(new Remark(id, fires(id))));
    if (step.call() != StateChange.Call.ADVANCE) {
      remarks.add(new Remark(step.timer(), asked()));
    }
    step.moves().stream()
        .sorted(Comparator.comparing((StateChange.Move move) -> move.latest().id() != step.timer())
            .thenComparing(move -> move.to().isPresent()))
        .forEach(move -> describe(move)
            .forEach(text -> remarks.add(
                new Remark(move.latest().id(), name(move.latest().id()) + text + "."))));
    return remarks;
  }

  String work() {
    List<String> counts = step.work().entrySet().stream()
        .map(count -> switch (count.getKey()) {
          case COMPARISON -> Phrases.plural(count.getValue(), "comparison");
          case ENTRY_PASSED -> Phrases.plural(count.getValue(), "timer") + " looked at and passed";
          case ENTRY_WRITTEN -> Phrases.plural(count.getValue(), "write");
          case SLOT_VISITED -> Phrases.plural(count.getValue(), "slot") + " visited";
          case MIGRATION -> Phrases.plural(count.getValue(), "move") + " between slots";
        })
        .toList();
    return "Work: " + (counts.isEmpty() ? "none" : String.join(", ", counts)) + ".";
  }

  private String asked() {
    long deadline = step.deadlines().get(step.timer());
    String due = deadline == TimerQueue.NEVER
        ? "never due"
            + (step.after().getFirst() instanceof Part.Wheel
                ? ", so it waits outside the wheel."
                : ".")
        : "due at " + style.moment(deadline) + ".";
    return name(step.timer())
        + switch (step.call()) {
          case START -> " starts, and is " + due;
          case RESET -> " is reset, and is now " + due;
          case STOP -> " is stopped.";
          case NEEDLESS_STOP, ADVANCE -> " is not pending, so nothing changes.";
        };
  }

  private String fires(int id) {
    long late = step.time() - step.deadlines().get(id);
    return name(id) + " fires "
        + (late == 0 ? "on time" : style.span(Math.abs(late)) + (late > 0 ? " late" : " early"))
        + ".";
  }

  /** Each phrase follows the timer's name. */
  private List<String> describe(StateChange.Move move) {
    Placed now = move.latest();
    if (move.to().isEmpty()) {
      // Only a sweep passes over the live entries.
      return now.isZombie()
          ? List.of("'s zombie is " + (passed() > 0 ? "swept out" : "removed"))
          : List.of();
    }
    if (move.from().isEmpty()) {
      return List.of((isSifted(now) ? " sifts up to " : " goes to ")
          + place(step.after(), now)
          + nextVisit(now));
    }
    Placed was = move.from().get();
    List<String> phrases = new ArrayList<>();
    if (now.id() == step.timer()
        && step.call() == StateChange.Call.RESET
        && now.entry().flag() != Part.Flag.MODIFIED
        && !now.isZombie()
        && now.entry().deadline() != step.deadlines().get(now.id())) {
      phrases.add(" keeps its old deadline, since the structure drops so small a reset");
    }
    if (was.entry().flag() != now.entry().flag()) {
      phrases.add(
          switch (now.entry().flag()) {
            case RED -> " turns red";
            case BLACK -> " turns black";
            case ZOMBIE -> " stays in the heap, flagged as a zombie";
            case MODIFIED -> " stays under its old deadline, flagged as modified";
            case NONE -> "'s entry takes its new deadline";
          });
    }
    if (step.hasMoved(was, now)) {
      phrases.add(moved(was, now) + place(step.after(), now) + nextVisit(now));
    } else if (isUnderHand(now)) {
      phrases.add(" is due in a later turn, so the hand passes it");
    }
    return List.copyOf(phrases);
  }

  /** A new entry joins a heap at its end. */
  private boolean isSifted(Placed added) {
    return step.after().get(added.part()) instanceof Part.Heap heap
        && added.position() < heap.entries().size() - 1;
  }

  private boolean isUnderHand(Placed timer) {
    return step.call() == StateChange.Call.ADVANCE
        && step.after().get(timer.part()) instanceof Part.Wheel wheel
        && step.after().size() == 1
        && step.time() % wheel.slots() == timer.position()
        && requireNonNull(wheel.occupied().get((int) timer.position())).indexOf(timer.entry())
            < passed();
  }

  private int passed() {
    return step.work().getOrDefault(Probe.Work.ENTRY_PASSED, 0);
  }

  private String moved(Placed was, Placed now) {
    String from = " from " + place(step.before(), was) + " to ";
    return switch (step.after().get(now.part())) {
      case Part.Row row -> row.linked() ? " goes to " : " fills the gap: it moves" + from;
      case Part.SearchTree _ ->
        (step.call() == StateChange.Call.START ? " moves in a rotation" : " is relinked, and moves")
            + from;
      case Part.Wheel _ ->
        (now.part() < was.part() && now.id() != step.timer() ? " cascades" : " moves") + from;
      case Part.Heap heap
      when was.position() >= heap.entries().size() ->
        " leaves the end of the heap to fill the gap, and settles at ";
      case Part.Heap _ -> " moves" + from;
    };
  }

  private String place(List<Part> parts, Placed at) {
    return switch (parts.get(at.part())) {
      case Part.Row row
      when row.linked() ->
        at.position() == 0
            ? "the head"
            : "the place after "
                + name(row.entries().get((int) at.position() - 1).id());
      case Part.Row _ -> "position " + at.position();
      case Part.Heap _ ->
        (at.position() == 0 ? "the root" : "position " + at.position())
            + (parts.size() > 1 ? " of shard " + at.part() : "");
      case Part.SearchTree _ ->
        StateChange.parent(parts, at)
            .map(id -> (at.position() % 2 == 1 ? "the left of " : "the right of ") + name(id))
            .orElse("the root");
      case Part.Wheel _ ->
        "slot " + at.position() + (parts.size() > 1 ? " of " + style.level(at.part()) : "");
    };
  }

  /** Says when the hand next reaches a timer in a wheel, if that is not at its deadline. */
  private String nextVisit(Placed at) {
    if (!(step.after().get(at.part()) instanceof Part.Wheel wheel)) {
      return "";
    }
    long hand = step.time() / wheel.ticksPerSlot();
    long visit =
        (hand + 1 + Math.floorMod(at.position() - hand - 1, wheel.slots())) * wheel.ticksPerSlot();
    long late = visit - at.entry().deadline();
    return late == 0
        ? ""
        : ", which comes up at " + style.moment(visit)
            + (late > 0
                ? ", so its deadline is rounded up by " + style.span(late)
                : ", before it is due");
  }

  private String name(int id) {
    return names.apply(id);
  }
}
