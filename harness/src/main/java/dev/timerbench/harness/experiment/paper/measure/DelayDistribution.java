package dev.timerbench.harness.experiment.paper.measure;

import java.util.Random;

/** The distributions of delay that the papers discuss, in whole ticks. */
enum DelayDistribution {
  /** Geometric, which is the exponential distribution on whole ticks. */
  EXPONENTIAL,
  /** From 1 up to twice the mean. */
  UNIFORM,
  CONSTANT;

  long draw(Random random, int mean) {
    return switch (this) {
      case EXPONENTIAL ->
        1 + (long) (StrictMath.log1p(-random.nextDouble()) / StrictMath.log1p(-1.0 / mean));
      case UNIFORM -> 1 + random.nextInt(2 * mean - 1);
      case CONSTANT -> mean;
    };
  }

  /** Returns the same numbers on every JVM, since the JDK specifies this generator. */
  static Random seededRandom() {
    return new Random(1987);
  }
}
