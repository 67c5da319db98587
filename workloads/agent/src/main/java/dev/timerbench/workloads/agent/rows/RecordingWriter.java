package dev.timerbench.workloads.agent.rows;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.timerbench.workloads.agent.calls.Call;
import dev.timerbench.workloads.agent.calls.CallQueue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Writes the queued calls in order of time until the recording ends, and notes what was lost. */
public final class RecordingWriter {
  private static final long NAP_NS = MILLISECONDS.toNanos(5);

  /** Losses are noted as they go, since the program may be killed. */
  private static final long NOTE_PERIOD_NS = MILLISECONDS.toNanos(1000);

  private final RecordingFile file;
  private final Notes notes;
  private final CallQueue queue;
  private final CallTranslator translator;
  private final long originNs = System.nanoTime();
  private List<Call> calls = new ArrayList<>();
  private long notedNs = originNs;
  private long notedCalls;
  private long notedStarts;

  public RecordingWriter(RecordingFile file, Notes notes, long mostBytes) {
    this.file = file;
    this.notes = notes;
    // The queue may fill again while its last contents are being written.
    queue = new CallQueue(mostBytes / 5);
    translator = new CallTranslator(file, originNs, mostBytes / 5 * 3);
  }

  public CallQueue queue() {
    return queue;
  }

  /** Returns when the time is up, it is told to stop, or the trace can take no more. */
  public void run(long durationMs, BooleanSupplier stopping) throws IOException {
    long durationNs = MILLISECONDS.toNanos(durationMs);
    long endTick;
    try {
      for (boolean last = false; !last; ) {
        // An interrupt is not meant for this thread, and would keep it from napping.
        Thread.interrupted();
        LockSupport.parkNanos(NAP_NS);
        last = stopping.getAsBoolean();
        long elapsedNs = Math.min(System.nanoTime() - originNs, durationNs);
        writeUntil(originNs + elapsedNs);
        last |= elapsedNs == durationNs || translator.isAtLimit();
        if (last || originNs + elapsedNs - notedNs >= NOTE_PERIOD_NS) {
          noteLosses(originNs + elapsedNs);
        }
      }
      endTick = translator.finish();
      noteEnding();
    } catch (IOException | OutOfMemoryError e) {
      calls = List.of();
      endTick = file.lastTick();
      notes.add("lost everything after " + endTick + " ms: " + e.getMessage());
    }
    notes.writeTo(file);
    file.end(endTick);
  }

  /**
   * The time is read before the queue is drained. So if a timer's end is before it, the timer's
   * start has been drained too, whichever thread queued it. Later calls wait for the next round.
   */
  private void writeUntil(long nowNs) throws IOException {
    queue.drainTo(calls);
    calls.sort(RecordingWriter::inOrder);
    int written = 0;
    while (written < calls.size() && calls.get(written).atNs - nowNs <= 0) {
      if (translator.isAtLimit()) {
        return;
      }
      translator.add(calls.get(written++));
    }
    calls.subList(0, written).clear();
    translator.advanceTo(nowNs);
  }

  private static int inOrder(Call a, Call b) {
    return a.atNs == b.atNs ? a.kind.compareTo(b.kind) : Long.signum(a.atNs - b.atNs);
  }

  private void noteLosses(long nowNs) throws IOException {
    long lostCalls = queue.lost() - notedCalls;
    long lostStarts = translator.lostStarts() - notedStarts;
    if (lostCalls > 0) {
      file.note("lost " + lostCalls + " calls" + since(nowNs)
          + " by falling behind; a timer whose stop was lost seems to fire");
    }
    if (lostStarts > 0) {
      file.note("lost " + lostStarts + " timers" + since(nowNs)
          + " for lack of room to hold those that were pending");
    }
    notes.writeTo(file);
    notedCalls += lostCalls;
    notedStarts += lostStarts;
    notedNs = nowNs;
  }

  private String since(long nowNs) {
    return " from " + (notedNs - originNs) / CallTranslator.TICK_NS + " to "
        + (nowNs - originNs) / CallTranslator.TICK_NS + " ms";
  }

  private void noteEnding() {
    if (translator.lateStops() > 0) {
      notes.add("saw " + translator.lateStops()
          + " timers stopped so long after they were due that they seem to fire");
    }
    if (translator.isAtLimit()) {
      notes.add("ended early: the trace is as long as a trace may be");
    }
  }
}
