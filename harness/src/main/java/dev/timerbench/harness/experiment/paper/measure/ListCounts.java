package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import java.util.Map;
import java.util.Random;

/** How far a start searches Scheme 2's sorted list. */
final class ListCounts {
  private static final String HEAD = "sorted-list";
  private static final String REAR = "sorted-list:search=tail";
  static final int TIMERS = 200;
  private static final int MEAN_DELAY = 10_000;

  private ListCounts() {}

  static Map<Count, Double> count(QueueFactory queues) {
    return Map.of(
        Count.HEAD_EXPONENTIAL, share(queues, HEAD, DelayDistribution.EXPONENTIAL),
        Count.HEAD_UNIFORM, share(queues, HEAD, DelayDistribution.UNIFORM),
        Count.HEAD_UNIFORM_CLOCK_STOPPED, shareWithStoppedClock(queues),
        Count.HEAD_EQUAL, share(queues, HEAD, DelayDistribution.CONSTANT),
        Count.REAR_EXPONENTIAL, share(queues, REAR, DelayDistribution.EXPONENTIAL),
        Count.REAR_UNIFORM, share(queues, REAR, DelayDistribution.UNIFORM),
        Count.REAR_EQUAL, share(queues, REAR, DelayDistribution.CONSTANT),
        Count.PASSED_IN_ONE_LIST,
            new HashedCounts(queues).passedPerStart(HEAD, TIMERS, DelayDistribution.UNIFORM),
        Count.PASSED_PER_RESET, ResetWorkload.passedPerOtherTimer(queues, Scheme.SORTED));
  }

  private static double share(QueueFactory queues, String spec, DelayDistribution delays) {
    return SteadyStateCounts.of(queues, spec, TIMERS, delays, MEAN_DELAY).sharePassed();
  }

  /** The experiment that seems to bear out the printed value. */
  private static double shareWithStoppedClock(QueueFactory queues) {
    InstrumentedQueue counted = queues.create(HEAD, TIMERS, 2 * MEAN_DELAY);
    Random random = DelayDistribution.seededRandom();
    long present = 0;
    for (int start = 0; start < 50_000; start++) {
      int id = random.nextInt(TIMERS);
      counted.queue.stop(id);
      present += counted.queue.size();
      counted.start(id, DelayDistribution.UNIFORM.draw(random, MEAN_DELAY));
    }
    return (double) counted.probe.passed() / present;
  }
}
