package dev.timerbench.workloads.trace;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A trace, and what else its file told the reader.
 *
 * @param movedRows how many rows came after one with a later time, and were sorted into place
 * @param furthestMove the most ticks by which one of those was behind
 * @param hashRows how many rows begin with # in an extra column, and were read as data
 * @param isRecording whether the agent wrote it
 * @param notes what a recording lacks, each as words to follow "the recorder"
 */
public record TraceFile(
    Trace trace,
    int movedRows,
    long furthestMove,
    int hashRows,
    Facilities facilities,
    boolean isRecording,
    List<String> notes) {
  /** Reads a file in the native format, or a {@link NamedTrace}. It has at least one row. */
  public static TraceFile read(Path file) {
    return TextFile.read(file, text -> TraceReader.read(file, text));
  }

  /** Returns the rows of a facility or of one instance; with null, all. */
  public Trace traceOf(@Nullable String facility) {
    return facility == null ? trace : facilities.select(trace, facility);
  }

  /** Returns how long it was watched. A recording begins at time 0, before its first row. */
  public long duration() {
    return Math.max(1, isRecording ? trace.lastTime() : trace.span());
  }
}
