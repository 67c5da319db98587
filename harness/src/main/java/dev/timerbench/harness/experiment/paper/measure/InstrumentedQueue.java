package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A structure with its probe, driven one operation at a time. */
final class InstrumentedQueue {
  final TimerQueue queue;
  final CountingProbe probe;
  private final List<Integer> fired = new ArrayList<>();
  private final IntConsumer collect = fired::add;

  InstrumentedQueue(TimerQueue queue, CountingProbe probe) {
    this.queue = queue;
    this.probe = probe;
  }

  /** Starts a timer, and returns the entries that its search passed. */
  long start(int id, long delay) {
    long before = probe.passed();
    queue.start(id, queue.now() + delay);
    return probe.passed() - before;
  }

  /** Moves the clock by one tick, and returns the entries that were looked at and not due. */
  long tick() {
    long before = probe.passed();
    fired.clear();
    queue.advance(queue.now() + 1, collect);
    return probe.passed() - before;
  }

  /** Returns the ids that the last tick fired. */
  List<Integer> fired() {
    return fired;
  }

  /** Returns the units of work, of every kind, that an operation took. */
  long work(Runnable operation) {
    long before = probe.total();
    operation.run();
    return probe.total() - before;
  }
}
