package dev.timerbench.structures.core;

import java.util.List;

/** A structure that can copy out its state, to be drawn. Until it is asked, that costs nothing. */
public interface Inspectable {

  /**
   * Returns its lists, heaps or wheels, the finest first. A wheel leaves out a timer that is never
   * due.
   */
  List<Part> parts();
}
