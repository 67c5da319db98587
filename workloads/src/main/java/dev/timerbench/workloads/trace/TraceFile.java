package dev.timerbench.workloads.trace;

import java.nio.file.Path;

/**
 * A trace, and counts of the unusual rows that its reader accepted.
 *
 * @param movedRows how many rows came after one with a later time, and were sorted into place
 * @param furthestMove the most ticks by which one of those was behind
 * @param hashRows how many rows begin with # in an extra column, and were read as data
 */
public record TraceFile(Trace trace, int movedRows, long furthestMove, int hashRows) {
  /** Reads a file in the native format. Its trace has at least one row. */
  public static TraceFile read(Path file) {
    return TextFile.read(file, text -> TraceReader.read(file, text));
  }
}
