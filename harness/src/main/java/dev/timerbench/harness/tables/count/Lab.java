package dev.timerbench.harness.tables.count;

import dev.timerbench.structures.Structures;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Builds the structures that experiments ask for.
 *
 * @param substitute turns the spec asked for into the one built, so a test can swap in a worse one
 */
public record Lab(UnaryOperator<String> substitute) {
  public static final Lab SHIPPED = new Lab(UnaryOperator.identity());

  public Rig rig(String spec, int timers, long longestDelay) {
    Tally tally = new Tally();
    return new Rig(
        Structures.catalog().parse(substitute.apply(spec)).create(timers, longestDelay, tally),
        tally);
  }

  /** Returns the same numbers on every JVM, since the JDK specifies this generator. */
  public static Random random() {
    return new Random(1987);
  }
}
