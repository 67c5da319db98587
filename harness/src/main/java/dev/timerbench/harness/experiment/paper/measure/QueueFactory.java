package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.structures.Structures;
import java.util.function.UnaryOperator;

/**
 * Builds the structures that experiments ask for.
 *
 * @param substitute turns the spec asked for into the one built, so a test can swap in a worse one
 */
record QueueFactory(UnaryOperator<String> substitute) {
  static final QueueFactory SHIPPED = new QueueFactory(UnaryOperator.identity());

  InstrumentedQueue create(String spec, int timers, long longestDelay) {
    CountingProbe probe = new CountingProbe();
    return new InstrumentedQueue(
        Structures.catalog().parse(substitute.apply(spec)).create(timers, longestDelay, probe),
        probe);
  }
}
