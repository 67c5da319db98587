package dev.timerbench.harness.engine.fork;

import java.io.Serializable;

/** What some rivals are to do. It is serialized into a fork, and runs there. */
public interface Race extends Serializable {
  /** Makes a rival, without running any of its code yet. */
  Rival enter(String name);
}
