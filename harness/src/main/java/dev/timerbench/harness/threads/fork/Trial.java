package dev.timerbench.harness.threads.fork;

import java.io.Serializable;
import java.time.Duration;

/**
 * A measurement that starts its own threads and keeps its own time. It travels to its fork, and its
 * reading back, by Java serialization, since loading a JSON library would double a fork's start.
 *
 * @param <R> its reading
 */
public interface Trial<R extends Serializable> extends Serializable {
  /** Measures, and throws {@link IllegalStateException} if a timer was lost or ended twice. */
  R run() throws Exception;

  /** Returns about how long it takes when all goes well. */
  Duration length();
}
