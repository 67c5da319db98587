package dev.timerbench.structures;

import java.util.List;

/** A kind of structure: its name, its promises and how to build one. Plug-ins implement this. */
public interface StructureType {
  /** Returns the name used in specs, in lower case. */
  String name();

  /** Returns one line that says what it is. */
  String summary();

  default Family family() {
    return Family.OTHER;
  }

  default List<Option<?>> options() {
    return List.of();
  }

  /** Returns what a structure built with these settings promises, and is checked against. */
  default Guarantees guarantees(Settings settings) {
    return Guarantees.exact(Guarantees.Order.NONE);
  }

  /** Builds an empty structure whose clock is at 0. */
  TimerQueue create(Settings settings);
}
