package dev.timerbench.harness.experiment.paper.cells;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One way of measuring some schemes, each at several values of one axis. */
public enum Study {
  /** The counted work of each routine. */
  WORK("timers"),
  /** The timers that a tick touches, in Scheme 6 and in Scheme 7. */
  TOUCHES("mean-delay"),
  /** What happens to the timer of the papers' worked example. */
  EXAMPLE_STEPS("step"),
  /** The counts that each serve one claim. It has no axis. */
  SINGLE_COUNTS(""),
  ROUTINE_TIMES("timers"),
  /** The 1997 Fig. 9. */
  RESET_TIMES("timers"),
  MEMORY_BY_TIMERS("timers"),
  MEMORY_BY_SLOTS("slots");

  // The ring and its load, wherever a claim about a hashed wheel states no others.
  public static final int SLOTS = 256;
  public static final int TIMERS = 1024;

  /** The resets that the 1997 Fig. 9 times at once. */
  public static final int RESETS = 10_000;

  final String axis;

  Study(String axis) {
    this.axis = axis;
  }

  /** Returns whether it comes out the same on every machine. */
  public boolean isCounted() {
    return compareTo(SINGLE_COUNTS) <= 0;
  }

  public boolean isTimed() {
    return this == ROUTINE_TIMES || this == RESET_TIMES;
  }

  public Set<Scheme> schemes() {
    return switch (this) {
      case WORK, ROUTINE_TIMES -> EnumSet.allOf(Scheme.class);
      case TOUCHES -> EnumSet.of(Scheme.HASHED, Scheme.HIERARCHY);
      case EXAMPLE_STEPS -> EnumSet.of(Scheme.HIERARCHY);
      case SINGLE_COUNTS ->
        EnumSet.of(
            Scheme.SORTED, Scheme.SIMPLE, Scheme.SORTED_BUCKETS, Scheme.HASHED, Scheme.HIERARCHY);
      case RESET_TIMES -> EnumSet.of(Scheme.SORTED, Scheme.HASHED);
      case MEMORY_BY_TIMERS -> EnumSet.range(Scheme.UNORDERED, Scheme.HIERARCHY);
      case MEMORY_BY_SLOTS -> EnumSet.of(Scheme.SIMPLE, Scheme.HASHED, Scheme.HIERARCHY);
    };
  }

  /** Returns the values of its axis for a scheme. */
  public List<Integer> valuesFor(Scheme scheme) {
    return switch (this) {
      case WORK -> scheme.sizes();
      case TOUCHES -> List.of(32, 128, 256, 384, 512, 1024, 4096, 16_384, 65_536);
      case EXAMPLE_STEPS -> List.of(1, 2, 3, 4);
      case SINGLE_COUNTS -> List.of(0);
      case ROUTINE_TIMES -> List.of(64, 4096);
      case RESET_TIMES -> List.of(0, 200, 400, 600, 800, 1000);
      // Small enough that no array gets a heap region to itself, which would round its size up.
      case MEMORY_BY_TIMERS, MEMORY_BY_SLOTS -> List.of(4096, 8192, 16_384, 32_768);
    };
  }

  public Stream<PaperCase> cases() {
    return schemes().stream()
        .flatMap(
            scheme -> valuesFor(scheme).stream().map(value -> new PaperCase(this, scheme, value)));
  }
}
