package dev.timerbench.harness.explain;

import dev.timerbench.harness.replay.Replay;
import dev.timerbench.structures.Probe;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import dev.timerbench.structures.core.Ticks;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.trace.ReplayInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Plays a small trace on a structure, and keeps its state after every row and wake-up. */
final class TraceStepper {
  private static final int MOST_TIMERS = 32;
  private static final int MOST_STEPS = 200;

  private final TimerQueue queue;
  private final Long[] deadlines;
  private final Map<Probe.Work, Integer> work = new EnumMap<>(Probe.Work.class);
  private final List<StateChange> steps = new ArrayList<>();
  private List<Part> state;

  private TraceStepper(Spec spec, ReplayInput trace) {
    Probe probe = new Probe() {
      @Override
      public void count(Probe.Work kind, int units) {
        work.merge(kind, units, Integer::sum);
      }
    };
    queue = spec.create(trace.ids(), trace.longestDelay(), probe);
    deadlines = Collections.nCopies(trace.ids(), TimerQueue.NEVER).toArray(Long[]::new);
    state = ((Inspectable) queue).parts();
  }

  /** The structure must be {@link Inspectable}. */
  static List<StateChange> play(Spec spec, ReplayInput trace) {
    if (trace.ids() > MOST_TIMERS) {
      throw new InputException(
          "explain draws up to " + MOST_TIMERS + " timers, and this trace has " + trace.ids());
    }
    Replay.checkRange(spec, trace);
    return new TraceStepper(spec, trace).play(trace.ops());
  }

  private List<StateChange> play(Ops ops) {
    for (int index = 0; index < ops.length(); index++) {
      long op = ops.get(index);
      long time = Ticks.plus(queue.now(), ops.ticks(op));
      int id = Ops.id(op);
      switch (Ops.kind(op)) {
        case Ops.ARM -> {
          deadlines[id] = Ticks.deadline(time, queue.now());
          keep(
              queue.start(id, time) ? StateChange.Call.RESET : StateChange.Call.START,
              id,
              List.of());
        }
        case Ops.STOP ->
          keep(
              queue.stop(id) ? StateChange.Call.STOP : StateChange.Call.NEEDLESS_STOP,
              id,
              List.of());
        default -> runUntil(time);
      }
    }
    runUntil(TimerQueue.NEVER);
    return steps;
  }

  /** The clock goes from one wake-up to the next, as a sleeping caller's does. */
  private void runUntil(long time) {
    for (long next;
        queue.now() < time && (next = Math.min(time, queue.nextWakeup())) != TimerQueue.NEVER; ) {
      boolean isWakeup = next == queue.nextWakeup();
      List<Integer> fired = new ArrayList<>();
      queue.advance(next, fired::add);
      if (isWakeup || !state.equals(((Inspectable) queue).parts())) {
        keep(StateChange.Call.ADVANCE, -1, fired);
      }
      work.clear();
    }
  }

  private void keep(StateChange.Call call, int id, List<Integer> fired) {
    if (steps.size() == MOST_STEPS) {
      throw new InputException("explain shows up to " + MOST_STEPS
          + " steps, and this trace has more by tick " + queue.now());
    }
    List<Part> after = ((Inspectable) queue).parts();
    steps.add(new StateChange(
        queue.now(), call, id, List.of(deadlines), fired, new EnumMap<>(work), state, after));
    state = after;
    work.clear();
  }
}
