package dev.timerbench.harness.experiment.paper.claim;

import static dev.timerbench.harness.experiment.paper.claim.Tolerance.EXACT;

import dev.timerbench.harness.experiment.paper.measure.DelayDistribution;
import dev.timerbench.harness.experiment.paper.measure.InstrumentedQueue;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.measure.SteadyStateCounts;
import java.util.List;
import java.util.Random;

/** How far a start searches Scheme 2's sorted list. */
final class ListClaims {
  private static final String HEAD = "sorted-list";
  private static final String REAR = "sorted-list:search=tail";
  private static final int TIMERS = 200;
  private static final int MEAN_DELAY = 10_000;
  private static final Tolerance CLOSE = Tolerance.plusOrMinus(0.01);

  private ListClaims() {}

  static List<Finding> check(QueueFactory lab) {
    return List.of(
        Claim.VL03.revised(
            "Share passed from the head, exponential delays",
            2 / 3.0,
            0.5,
            CLOSE,
            share(lab, HEAD, DelayDistribution.EXPONENTIAL)),
        Claim.VL04.revised(
            "Share passed from the head, uniform delays",
            0.5,
            2 / 3.0,
            CLOSE,
            share(lab, HEAD, DelayDistribution.UNIFORM)),
        Claim.VL04.derived(
            "Share passed from the head, uniform delays, clock stopped",
            0.5,
            CLOSE,
            shareWithStoppedClock(lab)),
        Claim.VL05.revised(
            "Share passed from the rear, exponential delays",
            1 / 3.0,
            0.5,
            CLOSE,
            share(lab, REAR, DelayDistribution.EXPONENTIAL)),
        Claim.VL05.derived(
            "Share passed from the rear, uniform delays",
            1 / 3.0,
            CLOSE,
            share(lab, REAR, DelayDistribution.UNIFORM)),
        Claim.VL06.derived(
            "Share passed from the head, equal delays",
            1,
            EXACT,
            share(lab, HEAD, DelayDistribution.CONSTANT)),
        Claim.VL06.printed(
            "Share passed from the rear, equal delays",
            0,
            EXACT,
            share(lab, REAR, DelayDistribution.CONSTANT)));
  }

  private static double share(QueueFactory lab, String spec, DelayDistribution delays) {
    return SteadyStateCounts.of(lab, spec, TIMERS, delays, MEAN_DELAY).sharePassed();
  }

  /** The experiment that seems to bear out the printed value. */
  private static double shareWithStoppedClock(QueueFactory lab) {
    InstrumentedQueue rig = lab.rig(HEAD, TIMERS, 2 * MEAN_DELAY);
    Random random = QueueFactory.random();
    long present = 0;
    for (int start = 0; start < 50_000; start++) {
      int id = random.nextInt(TIMERS);
      rig.queue.stop(id);
      present += rig.queue.size();
      rig.start(id, DelayDistribution.UNIFORM.draw(random, MEAN_DELAY));
    }
    return (double) rig.tally.passed() / present;
  }
}
