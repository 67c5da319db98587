package dev.timerbench.workloads.agent.rows;

import dev.timerbench.workloads.agent.calls.Call;
import dev.timerbench.workloads.agent.rows.Instances.Instance;
import java.io.IOException;

/**
 * Turns calls, in order of time, into rows. Each start gets a new id. Only a stop that finds its
 * timer pending gets a row, and a firing needs none.
 */
final class CallTranslator {
  static final long TICK_NS = 1_000_000;

  private static final long SWEEP_TICKS = 250;

  /** A timer that is this overdue has ended in some way that no hook saw. */
  private static final long FORGOTTEN_TICKS = 60_000;

  private final Instances instances = new Instances();
  private final PendingTimers pending;
  private final RowBuffer rows;
  private final long originNs;
  private long tick;
  private int starts;
  private int stops;
  private long lostStarts;
  private long lateStops;
  private boolean sweepWanted;
  private long sweptTick;

  CallTranslator(RecordingFile file, long originNs, long mostBytes) {
    this.originNs = originNs;
    pending = new PendingTimers(mostBytes / 5 * 4);
    rows = new RowBuffer(file, mostBytes / 5);
  }

  void add(Call call) throws IOException {
    advanceTo(call.atNs);
    switch (call.kind) {
      case START -> start(call);
      case SHUTDOWN -> sweepWanted |= instances.shutDown(call.service, tick);
      case KEY_CHANGE, STOP, FIRE -> change(call, pending.find(call.key));
    }
  }

  /** A thread that was held up may report an earlier time, which then counts as now. */
  void advanceTo(long nowNs) throws IOException {
    if (nowNs - originNs >= (tick + 1) * TICK_NS) {
      tick = (nowNs - originNs) / TICK_NS;
      if ((sweepWanted || pending.isFull()) && tick - sweptTick >= SWEEP_TICKS) {
        sweep();
      }
      rows.release(tick);
    }
  }

  /** Writes every row, and returns the tick by which all that has fired was due. */
  long finish() throws IOException {
    sweep();
    rows.release(Long.MAX_VALUE);
    return tick + 1;
  }

  /** Returns whether one more row could take the trace past what can be read. */
  boolean isAtLimit() {
    return starts + stops >= RecordingFormat.MOST_ROWS || starts >= RecordingFormat.MOST_IDS;
  }

  /** Returns how many timers were left out because too many were pending. */
  long lostStarts() {
    return lostStarts;
  }

  /** Returns how many timers were stopped so long after they were due that they seem to fire. */
  long lateStops() {
    return lateStops;
  }

  private void start(Call call) {
    if (pending.isFull()) {
      lostStarts++;
      return;
    }
    // The hook runs a moment after the service has read its clock, so this rounds up.
    long delay = call.value <= 0 ? 0 : (call.value - 1) / TICK_NS + 1;
    Instance instance = instances.of(call);
    pending.add(call.key, tick + Math.max(1, delay), starts, instance);
    long micros = Math.max(0, call.atNs - originNs - tick * TICK_NS) / 1000;
    rows.start(tick, micros, starts++, delay, instance.name);
  }

  private void change(Call call, int slot) {
    if (slot == PendingTimers.NONE) {
      return;
    }
    if (call.kind == Call.Kind.KEY_CHANGE) {
      pending.changeKey(slot, call.value);
      return;
    }
    if (call.kind == Call.Kind.STOP) {
      stop(slot, tick);
    }
    pending.remove(slot);
  }

  /** In a trace, what is due has fired. So an overdue timer is stopped just before it was due. */
  private void stop(int slot, long atTick) {
    if (!isAtLimit()) {
      long deadline = pending.deadline(slot);
      long written =
          rows.stop(Math.min(atTick, deadline - 1), pending.id(slot), pending.instance(slot).name);
      lateStops += written >= deadline ? 1 : 0;
      stops++;
    }
  }

  private void sweep() {
    pending.removeIf(slot -> {
      long shutdownTick = pending.instance(slot).shutdownTick;
      if (shutdownTick <= tick) {
        stop(slot, shutdownTick);
      }
      return shutdownTick <= tick || pending.deadline(slot) < tick - FORGOTTEN_TICKS;
    });
    sweepWanted = false;
    sweptTick = tick;
  }
}
