package dev.timerbench.structures;

/**
 * Is told of the work that a structure does. Override its methods to count that work.
 *
 * <p>This is a class with empty methods, not an interface, so that the JIT removes the calls
 * without a type check for as long as no subclass is loaded.
 */
public class Probe {
  /** The probe that ignores everything. */
  public static final Probe NONE = new Probe();

  /** A unit of work. */
  public enum Work {
    /** Two deadlines were compared in a heap or a tree. */
    COMPARISON,
    /** An entry was looked at in a search or a scan, and left where it was. */
    ENTRY_PASSED,
    /** An entry was linked, unlinked, flagged, rotated or written to a position. */
    ENTRY_WRITTEN,
    /** A wheel looked into a slot that holds timers. */
    SLOT_VISITED,
    /** A wheel moved a timer that is not yet due to another slot. */
    MIGRATION
  }

  /** Called when some units of work were done. */
  public void count(Work work, int units) {}

  /** Called when a wheel puts a timer in a slot. Level 0 is the finest. */
  public void placed(int id, int level, int slot) {}
}
