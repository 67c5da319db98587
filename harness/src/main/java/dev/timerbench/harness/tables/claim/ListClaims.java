package dev.timerbench.harness.tables.claim;

import static dev.timerbench.harness.tables.claim.Tolerance.EXACT;

import dev.timerbench.harness.tables.count.DelayLaw;
import dev.timerbench.harness.tables.count.Lab;
import dev.timerbench.harness.tables.count.Rig;
import dev.timerbench.harness.tables.count.Steady;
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

  static List<Finding> check(Lab lab) {
    return List.of(
        Claim.VL03.revised(
            "Share passed from the head, exponential delays",
            2 / 3.0,
            0.5,
            CLOSE,
            share(lab, HEAD, DelayLaw.EXPONENTIAL)),
        Claim.VL04.revised(
            "Share passed from the head, uniform delays",
            0.5,
            2 / 3.0,
            CLOSE,
            share(lab, HEAD, DelayLaw.UNIFORM)),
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
            share(lab, REAR, DelayLaw.EXPONENTIAL)),
        Claim.VL05.derived(
            "Share passed from the rear, uniform delays",
            1 / 3.0,
            CLOSE,
            share(lab, REAR, DelayLaw.UNIFORM)),
        Claim.VL06.derived(
            "Share passed from the head, equal delays",
            1,
            EXACT,
            share(lab, HEAD, DelayLaw.CONSTANT)),
        Claim.VL06.printed(
            "Share passed from the rear, equal delays",
            0,
            EXACT,
            share(lab, REAR, DelayLaw.CONSTANT)));
  }

  private static double share(Lab lab, String spec, DelayLaw delays) {
    return Steady.of(lab, spec, TIMERS, delays, MEAN_DELAY).sharePassed();
  }

  /** The experiment that seems to bear out the printed value. */
  private static double shareWithStoppedClock(Lab lab) {
    Rig rig = lab.rig(HEAD, TIMERS, 2 * MEAN_DELAY);
    Random random = Lab.random();
    long present = 0;
    for (int start = 0; start < 50_000; start++) {
      int id = random.nextInt(TIMERS);
      rig.queue.stop(id);
      present += rig.queue.size();
      rig.start(id, DelayLaw.UNIFORM.draw(random, MEAN_DELAY));
    }
    return (double) rig.tally.passed() / present;
  }
}
