package dev.timerbench.workloads.trace;

import dev.timerbench.workloads.InputException;
import java.nio.file.Path;
import java.util.List;

/** A recording in which no timer was started. */
public final class NoTimersException extends InputException {
  /** A shorter recording may well be of a launcher, or of a program that failed to start. */
  private static final long TELLING_MS = 5000;

  private final boolean showsQuiet;

  NoTimersException(Path file, long durationMs, List<String> notes) {
    super(file + ": no timer was started in " + TraceLimit.withCommas(durationMs)
        + " ms, in any facility that is recorded"
        + (notes.isEmpty() ? "" : "; the recorder " + String.join("; ", notes)));
    showsQuiet = notes.isEmpty() && durationMs >= TELLING_MS;
  }

  /** Returns whether the recording is whole, and long enough to show that the program is quiet. */
  public boolean showsQuiet() {
    return showsQuiet;
  }
}
