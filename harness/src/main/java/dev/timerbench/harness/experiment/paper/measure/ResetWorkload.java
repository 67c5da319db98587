package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.structures.TimerQueue;
import java.util.Arrays;
import java.util.Random;

/** The workload of the 1997 Fig. 9: one timer is reset again and again, beyond all the others. */
final class ResetWorkload {
  private static final int FAR = 1 << 20;
  static final long LONGEST_DELAY = 3L * FAR;

  private final TimerQueue queue;
  private final int id;
  private final long[] deadlines = new long[Study.RESETS];

  /** Arms the other timers in an empty queue. */
  ResetWorkload(TimerQueue queue, int others) {
    this.queue = queue;
    this.id = others;
    Random random = DelayDistribution.seededRandom();
    Arrays.setAll(deadlines, i -> 2L * FAR + random.nextInt(FAR));
    for (int other = 0; other < others; other++) {
      queue.start(other, FAR + random.nextInt(FAR));
    }
  }

  /** Does one sample of resets, each a stop and a start. */
  void run() {
    for (long deadline : deadlines) {
      queue.stop(id);
      queue.start(id, deadline);
    }
  }

  /** Returns the entries that a reset passes, for each other timer that is pending. */
  static double passedPerOtherTimer(QueueFactory queues, Scheme scheme) {
    double passed = 0;
    double others = 0;
    for (int timers : Study.RESET_TIMES.valuesFor(scheme)) {
      InstrumentedQueue counted = queues.create(scheme.structure, timers + 1, LONGEST_DELAY);
      ResetWorkload resets = new ResetWorkload(counted.queue, timers);
      long before = counted.probe.passed();
      resets.run();
      passed += (double) (counted.probe.passed() - before);
      others += timers;
    }
    return passed / Study.RESETS / others;
  }
}
