package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.structures.Structures;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Builds the structures that experiments ask for.
 *
 * @param substitute turns the spec asked for into the one built, so a test can swap in a worse one
 */
public record QueueFactory(UnaryOperator<String> substitute) {
  public static final QueueFactory SHIPPED = new QueueFactory(UnaryOperator.identity());

  public InstrumentedQueue rig(String spec, int timers, long longestDelay) {
    CountingProbe tally = new CountingProbe();
    return new InstrumentedQueue(
        Structures.catalog().parse(substitute.apply(spec)).create(timers, longestDelay, tally),
        tally);
  }

  /** Returns the same numbers on every JVM, since the JDK specifies this generator. */
  public static Random random() {
    return new Random(1987);
  }
}
