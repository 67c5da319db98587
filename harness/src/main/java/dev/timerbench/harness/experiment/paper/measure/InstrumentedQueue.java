package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A structure with its tally, driven one operation at a time. */
final class InstrumentedQueue {
  final TimerQueue queue;
  final CountingProbe tally;
  private final List<Integer> fired = new ArrayList<>();
  private final IntConsumer collect = fired::add;

  InstrumentedQueue(TimerQueue queue, CountingProbe tally) {
    this.queue = queue;
    this.tally = tally;
  }

  /** Starts a timer, and returns the entries that its search passed. */
  long start(int id, long delay) {
    long before = tally.passed();
    queue.start(id, queue.now() + delay);
    return tally.passed() - before;
  }

  /** Moves the clock by one tick, and returns the entries that were looked at and not due. */
  long tick() {
    long before = tally.passed();
    fired.clear();
    queue.advance(queue.now() + 1, collect);
    return tally.passed() - before;
  }

  /** Returns the ids that the last tick fired. */
  List<Integer> fired() {
    return fired;
  }

  /** Returns the units of work, of every kind, that an operation took. */
  long work(Runnable operation) {
    long before = tally.total();
    operation.run();
    return tally.total() - before;
  }
}
