package dev.timerbench.structures.contract;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Plays a scenario's steps once, with a full audit after each. */
final class ScenarioPlayer {
  /** Early wake-ups are legal and may be very many, so a sleep follows only this many in a row. */
  private static final int MAX_EARLY_WAKEUPS = 40;

  /**
   * Later than any deadline but NEVER, and short of where a structure's own arithmetic may
   * overflow.
   */
  private static final long END_OF_TIME = 3L << 61;

  private final CheckedQueue queue;
  private final Deque<Step.InCallback> tasks = new ArrayDeque<>();
  private boolean callbackThrew;

  private static final class CallbackFailure extends RuntimeException {}

  ScenarioPlayer(CheckedQueue queue) {
    this.queue = queue;
  }

  void play(List<Step> steps, AtomicInteger stepsBegun) {
    for (Step step : steps) {
      stepsBegun.incrementAndGet();
      take(step);
      queue.audit();
      queue.nextWakeup();
      queue.audit();
    }
    sleep(END_OF_TIME);
    queue.audit();
  }

  private void take(Step step) {
    try {
      switch (step) {
        case Step.Start(int id, long deadline) -> queue.start(id, deadline);
        case Step.Stop(int id) -> queue.stop(id);
        case Step.Advance(long to) -> advance(to);
        case Step.Sleep(long until) -> sleep(until);
        case Step.InCallback task -> tasks.add(task);
      }
    } catch (CheckedQueue.Refusal _) {
      // The audit that follows shows whether the refused call changed anything.
    }
  }

  private void sleep(long until) {
    for (int earlyWakeups = 0; queue.now() < until; ) {
      long firstPossible = queue.audit() - queue.guarantees().earlyTicks();
      long wakeup = queue.nextWakeup();
      int pending = queue.size();
      advance(Math.min(
          until, earlyWakeups < MAX_EARLY_WAKEUPS ? wakeup : Math.max(wakeup, firstPossible - 1)));
      earlyWakeups = queue.size() == pending ? earlyWakeups + 1 : 0;
    }
  }

  private void advance(long to) {
    callbackThrew = false;
    try {
      queue.advance(to, this::fired);
    } catch (CallbackFailure _) {
      return;
    }
    if (callbackThrew) {
      throw new Violation("at tick " + to + ", advance swallowed a callback's exception");
    }
  }

  private void fired(int id) {
    Step.InCallback task = tasks.poll();
    if (task != null) {
      task.steps().forEach(this::take);
      queue.nextWakeup();
      if (task.thenThrow()) {
        callbackThrew = true;
        throw new CallbackFailure();
      }
    }
  }
}
