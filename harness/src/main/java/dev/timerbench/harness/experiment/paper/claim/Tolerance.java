package dev.timerbench.harness.experiment.paper.claim;

/** How far a measurement may lie from a value. */
record Tolerance(double absolute, double percent) {
  static final Tolerance EXACT = new Tolerance(0, 0);

  static Tolerance plusOrMinus(double absolute) {
    return new Tolerance(absolute, 0);
  }

  static Tolerance percent(double percent) {
    return new Tolerance(0, percent);
  }

  boolean allows(double value, double measured) {
    return Math.abs(measured - value) <= absolute + Math.abs(value) * percent / 100;
  }

  @Override
  public String toString() {
    if (equals(EXACT)) {
      return "exact";
    }
    return percent > 0 ? Claim.number(percent) + "%" : Claim.number(absolute);
  }
}
