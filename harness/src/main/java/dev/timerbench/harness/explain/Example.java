package dev.timerbench.harness.explain;

import static java.util.stream.Collectors.joining;

import dev.timerbench.structures.Spec;
import dev.timerbench.workloads.InputException;
import java.util.Arrays;
import java.util.Locale;

/** For each classic structure: its idea, and a trace that shows it. */
public enum Example {
  UNORDERED_LIST("unordered-list", """
      Timers lie in an array, in no order. A start adds to the end, and a stop fills the gap with \
      the last timer, so both are O(1). To find what is due, the clock looks at every timer: O(n).""", """
      0,start,A,9
      0,start,B,4
      1,start,C,11
      2,start,D,5
      3,start,E,7
      5,stop,C,
      """),
  SORTED_LIST("sorted-list", """
      Timers form a linked list in order of deadline, so the clock looks only at the head. A start \
      has to search the list for its place, which is O(n).""", """
      0,start,A,9
      0,start,B,4
      1,start,C,11
      2,start,D,5
      3,reset,B,8
      5,stop,C,
      """),
  BINARY_HEAP("binary-heap", """
      Each timer is due no later than its children, so the root is due first. A new timer joins at \
      the bottom and sifts up past later ones. When a timer leaves, the last one fills its gap and \
      sifts into place. A sift takes a step for each level, which is O(log n).""", """
      0,start,A,50
      0,start,B,30
      0,start,C,40
      0,start,D,60
      0,start,E,70
      0,start,F,10
      0,start,G,80
      5,stop,B,
      """),
  GO_HEAP("go-heap", """
      Go's heap has four children a node, and is lazy. A stop only flags its timer as a zombie, and \
      a reset only flags it as modified. Flagged entries are dealt with when they reach the root, \
      or in a sweep of the whole heap once over a quarter of it is zombies.""", """
      0,start,A,50
      0,start,B,20
      0,start,C,30
      0,start,D,40
      0,start,E,60
      0,start,F,70
      0,start,G,10
      0,start,H,90
      2,stop,E,
      3,stop,F,
      4,stop,D,
      6,reset,B,49
      """),
  SIMPLE_WHEEL("simple-wheel", """
      A ring has a slot for each tick, and a hand moves one slot a tick. A timer goes to the slot \
      of its deadline and fires when the hand gets there, so everything is O(1). A delay longer \
      than one turn is refused.""", """
      0,start,A,7
      0,start,B,3
      2,start,C,5
      5,start,D,6
      6,stop,C,
      """),
  HASHED_WHEEL("hashed-wheel:slots=8", """
      One ring serves every turn of the clock: a timer goes to the slot of its deadline modulo the \
      number of slots. So any delay fits, but the hand must look at every timer in a slot, and \
      pass those that are due in a later turn.""", """
      0,start,A,19
      0,start,B,3
      1,start,C,10
      4,start,D,2
      """),
  HIERARCHICAL_WHEEL("hierarchical-wheel:levels=60x60x24x100", """
      Wheels of growing slots work like a clock's hands. A timer waits in a coarse slot; when that \
      comes up it cascades to a finer wheel, until it fires on its exact tick.""", """
      987870,start,A,3045
      """),
  LINUX_WHEEL("linux-wheel", """
      Each of Linux's nine levels has 64 slots, 8 times as wide as those of the level below. A \
      timer's delay picks its level, and it never cascades: its deadline is rounded up to the slot \
      strictly after it, so it fires late by up to about an eighth of its delay.""", """
      0,start,A,100
      0,start,B,10
      0,start,C,97
      5,start,D,600
      """),
  RED_BLACK_TREE("red-black-tree", """
      Earlier deadlines lie to the left, so the leftmost timer is due first. No red node has a red \
      child, and every path down has as many black nodes, which keeps a start at O(log n). \
      Rotations and changes of colour restore those rules.""", """
      0,start,A,30
      0,start,B,20
      0,start,C,10
      0,start,D,40
      0,start,E,50
      0,start,F,35
      5,stop,E,
      """);

  /** The structure, with any option that the trace was made for. */
  final String spec;

  final String idea;
  private final String rows;

  Example(String spec, String idea, String rows) {
    this.spec = spec;
    this.idea = idea;
    this.rows = rows;
  }

  /** Refuses a structure that is not one of the nine. */
  public static Example of(Spec spec) {
    return Arrays.stream(values())
        .filter(example -> example.typeName().equals(spec.type().name()))
        .findFirst()
        .orElseThrow(
            () -> new InputException("explain cannot draw " + spec.type().name() + "; choose from "
                + Arrays.stream(values()).map(Example::typeName).collect(joining(", "))));
  }

  /** Returns a spec with the option that the trace was made for, unless that is set. */
  public Spec complete(Spec asked) {
    String[] parts = spec.split("[:=]", -1);
    return parts.length == 1 || asked.sets(parts[1]) ? asked : asked.with(parts[1], parts[2]);
  }

  /** Returns its trace, as a file has it. */
  public String trace() {
    return "time,op,id,delay\n" + rows;
  }

  private String typeName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
