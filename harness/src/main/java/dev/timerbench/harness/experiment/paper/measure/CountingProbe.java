package dev.timerbench.harness.experiment.paper.measure;

import dev.timerbench.structures.Probe;

/** Adds up the work that one structure reports. A JVM that times must never load this class. */
public final class CountingProbe extends Probe {
  /** Where a wheel put a timer. Level 0 is the finest. */
  public record Place(int level, int slot) {}

  private static final Place NOWHERE = new Place(-1, -1);

  private final long[] byKind = new long[Work.values().length];
  private long total;
  private Place lastPlace = NOWHERE;

  @Override
  @SuppressWarnings("EnumOrdinal") // A map would be most of the cost of counting.
  public void count(Work work, int units) {
    byKind[work.ordinal()] += units;
    total += units;
  }

  @Override
  public void placed(int id, int level, int slot) {
    lastPlace = new Place(level, slot);
  }

  public long total() {
    return total;
  }

  public long passed() {
    return of(Work.ENTRY_PASSED);
  }

  public long migrations() {
    return of(Work.MIGRATION);
  }

  public Place lastPlace() {
    return lastPlace;
  }

  @SuppressWarnings("EnumOrdinal") // As in count.
  private long of(Work work) {
    return byKind[work.ordinal()];
  }
}
