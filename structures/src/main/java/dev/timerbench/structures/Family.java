package dev.timerbench.structures;

/** The broad kind of a structure. */
public enum Family {
  LIST,
  HEAP,
  WHEEL,
  TREE,
  OTHER
}
