package dev.timerbench.structures;

/**
 * What a structure promises about when, and in what order, its timers fire.
 *
 * @param range the longest delay that it accepts; {@link TimerQueue#NEVER} is always accepted
 * @param earlyTicks how long before its deadline a timer may fire
 * @param lateTicks how long after its deadline any timer may fire
 * @param lateShare the same as a share of the delay, where that allows more. A reset to an
 *     unchanged deadline keeps the allowance of the earlier, longer delay
 * @param order the order of firing within one advance
 */
public record Guarantees(
    long range, long earlyTicks, long lateTicks, double lateShare, Order order) {

  /** The range of a structure that accepts any delay. */
  public static final long UNBOUNDED = Long.MAX_VALUE;

  /** The order of firing within one advance. */
  public enum Order {
    /** Any order. */
    NONE,
    /** Earliest deadline first. */
    DEADLINE,
    /** Earliest deadline first, and equal deadlines in the order that they were armed. */
    DEADLINE_THEN_ARMING
  }

  /** Returns the promise to fire every timer on its deadline, whatever the delay. */
  public static Guarantees exact(Order order) {
    return new Guarantees(UNBOUNDED, 0, 0, 0, order);
  }

  public Guarantees withRange(long range) {
    return new Guarantees(range, earlyTicks, lateTicks, lateShare, order);
  }

  public boolean isExact() {
    return earlyTicks == 0 && lateTicks == 0 && lateShare == 0;
  }

  /** Returns how many ticks late a timer armed with this delay may fire. */
  public long lateness(long delay) {
    return Math.max(lateTicks, Math.round(lateShare * (double) delay));
  }
}
