package dev.timerbench.harness.engine.fork;

import java.io.Serializable;

/** Is serialized into a fork, and makes a rival there. */
public interface RivalFactory extends Serializable {
  /** Runs none of the code that is to be measured. */
  Rival create();
}
