package dev.timerbench.workloads.agent.rows;

import java.io.IOException;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What the trace is to say that it lacks. Any thread may add a note, and each is written once. */
public final class Notes {
  private final Set<String> seen = ConcurrentHashMap.newKeySet();
  private final Queue<String> unwritten = new ConcurrentLinkedQueue<>();

  public void add(String note) {
    if (seen.add(note)) {
      unwritten.add(note);
    }
  }

  void writeTo(RecordingFile file) throws IOException {
    for (String note; (note = unwritten.poll()) != null; ) {
      file.note(note);
    }
  }
}
