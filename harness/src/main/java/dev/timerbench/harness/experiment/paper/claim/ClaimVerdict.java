package dev.timerbench.harness.experiment.paper.claim;

import java.util.Locale;

/** What a measurement says of a claim. */
public enum ClaimVerdict {
  /** It matches the expected value, and the printed one if there is one. */
  CONFIRMED,
  /** It matches the derived value and not the printed one. */
  CORRECTED,
  /** It misses the expected value. */
  DIFFERS,
  NOT_RUN;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
