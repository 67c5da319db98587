package dev.timerbench.workloads.kernel;

import dev.timerbench.workloads.trace.Trace;
import java.util.Map;

/**
 * A trace made from a recording.
 *
 * @param tick how long a tick is, in words
 * @param notes how often the trace departs from the recording, for each way in which it does
 */
public record ImportResult(Trace trace, String tick, Map<ImportNote, Long> notes) {}
