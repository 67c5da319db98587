package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.InputException;
import java.nio.file.Path;
import java.util.List;

/** A recording of a program that started no timer. */
public final class NoTimersException extends InputException {
  private final boolean whole;

  NoTimersException(Path file, List<String> notes) {
    super(file + ": the program started no timer while it was recorded"
        + (notes.isEmpty() ? "" : ", but the recorder " + String.join("; ", notes)));
    whole = notes.isEmpty();
  }

  /** Returns whether the recorder saw every facility, for the whole time. */
  public boolean isWhole() {
    return whole;
  }
}
