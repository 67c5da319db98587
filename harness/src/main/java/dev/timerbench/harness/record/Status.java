package dev.timerbench.harness.record;

import java.util.Locale;

/** How a cell ended. The later are worse. It prints as in results.csv. */
public enum Status {
  OK,
  /** The workload's delays are beyond the structure's range. */
  OUT_OF_RANGE,
  /** It needed too much time or memory. */
  OVER_BUDGET,
  /** It crashed, hung or fired wrongly. */
  FAILED;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
